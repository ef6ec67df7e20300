import { expect, test } from "vitest";
import { FINDINGS, memoryStorage, openPack } from "../index.js";
import { CHUNK_BYTES } from "../storage/storage.js";
import { line, memoryPack, packFiles } from "../testing/packs.js";

const listing = (name, files = {}, keys = {}) =>
  packFiles({ sectionInventory: ["prompt.md", name], ...keys }, files);
const adding = (members) =>
  packFiles({}, { "manifest.json": packFiles()["manifest.json"].replace("{", `{${members},`) });
const talking = (text, messageCount) =>
  packFiles({ messagesFile: "m.jsonl", messageCount }, { "m.jsonl": text });

const CONFLICT = "<<<<<<< HEAD\r\nOne.\r\n=======\r\nTwo.\r\n>>>>>>> main\r\n";
const findingsOf = (files) => openPack(memoryStorage(files)).validate();
const codesOf = async (files) => (await findingsOf(files)).map(({ code }) => code);

/** For each code, a pack with that finding and no other. */
const CASES = {
  "manifest-missing": { "a.md": "A" },
  "manifest-unreadable": adding("// a comment\n"),
  "manifest-limit": adding(`"deep":${"[".repeat(64)}${"]".repeat(64)}`),
  "manifest-conflict": packFiles({}, { "manifest 2.json": "{}" }),
  "conflict-markers": packFiles({}, { "prompt.md": CONFLICT }),
  "sealed-gone": listing("x.md", {}, { sealed: ["x.md"] }),
  "sealed-near": listing("diary.md", { "diary.md": "" }, { sealed: ["diary"] }),
  "sealed-copy": packFiles({ sealed: ["x.md"] }, { "x.md": "", "x 2.md": "" }),
  "sync-copy": packFiles({}, { "prompt (conflicted copy).md": "" }),
  "sealed-link": packFiles({ sealed: ["x.md"] }, { "x.md": "", "a.md": { link: "x.md" } }),
  "message-id": talking(line(1) + line(2) + line("1"), 3),
  "message-order": talking(line(1) + line(2, "", { timestamp: "2026-11-03T07:00:00+01:00" }), 2),
  "messages-missing": packFiles({ messagesFile: "m.jsonl" }),
  "version-unsupported": packFiles({ schemaVersion: "2.0" }),
  "sealed-unintelligible": packFiles({ sealed: true }),
  "key-missing": packFiles({ identityName: undefined }),
  "key-type": packFiles({ identityName: 7 }),
  "boot-missing": listing("a.md", {}, { injectionOrder: ["a.md"] }),
  "boot-unlisted": packFiles({ injectionOrder: [".a.md"] }, { ".a.md": "A" }),
  "name-ambiguous": listing("a.md", { "A.md": "", "a.MD": "" }),
  "path-outside": listing("../a.md"),
  "not-text": listing("a.md", { "a.md": Uint8Array.of(0xe9) }),
  unreadable: talking("x".repeat(2 ** 24 + 1)),
  "version-form": packFiles({ schemaVersion: 1 }),
  "key-repeated": adding('"sealed":[],"sealed":[]'),
  "sealed-form": packFiles({ sealed: "x.md" }, { "x.md": "X" }),
  "sealed-missing": packFiles({ sealed: ["monolog.md"] }),
  "folder-name": packFiles(),
  "format-extension": packFiles({ formatExtension: "psi" }),
  "section-missing": listing("a.md"),
  "name-spelling": listing("caf\u00e9.md", { "cafe\u0301.md": "" }),
  "boot-sealed": packFiles({ sealed: ["prompt.md"] }),
  "boot-nested": listing("eras/", { "eras/1.md": "" }, { injectionOrder: ["eras/1.md"] }),
  "boot-empty": packFiles({ injectionOrder: [] }),
  "message-line": talking(`${line(1)}{"id`, 1),
  "message-field": talking(line(1, "", { timestamp: "2026-02-30T00:00:00Z" }), 1),
  "message-count": talking(line(1), 2),
  "media-missing": packFiles({ mediaReference: "../iris.media/" }),
  "media-reference": packFiles({ mediaReference: "../../Pictures" }),
  "folder-missing": listing("eras/"),
  "section-unlisted": packFiles({}, { "a.md": "A" }),
  "sealed-reference": packFiles({ sealed: ["../private.md"] }),
  "monologue-open": listing("monologue.md", { "monologue.md": "" }),
  litter: packFiles({}, { ".DS_Store": Uint8Array.of(0) }),
};

test.each(Object.keys(FINDINGS))("%s is found by itself", async (code) => {
  const storage = memoryStorage(CASES[code], code === "folder-name" ? "iris" : "iris.psi");
  const { severity } = FINDINGS[code];
  const sample = expect.stringMatching(/"|such as|\bas\b|<<<|\.gitignore/);
  expect(await openPack(storage).validate()).toMatchObject([{ code, severity, mend: sample }]);
});

test("a later minor version with unknown keys is sound", async () => {
  expect(
    await memoryPack({ schemaVersion: "1.27", charter: { any: null } }).pack.validate(),
  ).toEqual([]);
});

test("broken JSON is placed, and not quoted", async () => {
  const [{ message }] = await memoryPack(
    {},
    { "manifest.json": '{\n  "a": “secret”}' },
  ).pack.validate();
  expect(message).toBe("manifest.json: The JSON is not valid at line 2, column 8.");
});

test("a flood of bad lines is counted, and errors come first", async () => {
  const files = { ...talking("x\n".repeat(150)), "z.png": Uint8Array.of(0) };
  const findings = await openPack(memoryStorage(files)).validate();
  expect(findings.slice(0, 2)).toMatchObject([
    { code: "not-text" },
    { code: "message-line", line: 1 },
  ]);
  expect(findings.at(-1).message).toBe("50 more lines have the same fault.");
});

test("conflict markers are found wherever a chunk ends, and in messages and the manifest", async () => {
  for (let before = CHUNK_BYTES - CONFLICT.length; before <= CHUNK_BYTES; before += 3) {
    const text = `${"x".repeat(before - 1)}\n${CONFLICT}`;
    expect(await findingsOf(packFiles({}, { "prompt.md": text }))).toMatchObject([
      { code: "conflict-markers", line: 2 },
    ]);
  }
  expect(await codesOf(talking(line(1) + CONFLICT))).toContain("conflict-markers");
  expect(await codesOf(adding(`\n${CONFLICT}`))).toEqual(["conflict-markers"]);
});

test("a heading's underline and a deep quotation are no conflict markers", async () => {
  const text = "Title\n=======\n>>>>>>> quoted\n    <<<<<<< HEAD\n>>>>>>> quoted\n";
  expect(await codesOf(packFiles({}, { "prompt.md": text }))).toEqual([]);
});

test.each([
  ["2026-11-03T06:40:00Z", "2026-11-03T01:40:00-05", []],
  ["2026-11-03T06:40:00.900Z", "2026-11-03T06:40:00Z", []],
  ["2026-11-03T06:40:00Z", "2026-11-03", []],
  ["2026-11-03T06:40:00,5Z", "2026-11-03T06:40:00,4Z", ["message-order"]],
  ["2026-11-03T06:40:00", "2026-11-03T12:00+0530", ["message-order"]],
  ["2026-11-03", "2026-11-02", ["message-order"]],
])("%s and then %s gives %j", async (first, second, codes) => {
  const text = line(1, "", { timestamp: first }) + line(2, "", { timestamp: second });
  expect(await codesOf(talking(text))).toEqual(codes);
});

test("a repeated id is found among thousands, with both its lines", async () => {
  const text = Array.from({ length: 5000 }, (_, id) => line(`m${id}`)).join("") + line("m7");
  expect(await findingsOf(talking(text))).toMatchObject([
    { line: 5001, message: expect.stringContaining("same id as line 8") },
  ]);
});

test.each([{ messageCount: 0 }, { messagesFile: "eras" }, { messagesFile: "m", messageCount: 0 }])(
  "%j has no messages to go with it",
  async (keys) => {
    expect(await codesOf(packFiles(keys, { "eras/": "" }))).toEqual(["messages-missing"]);
  },
);

test.each([
  ["diary.txt", "diary.md", "sealed-near"],
  ["diary/", "diary.md", "sealed-near"],
  ["dairy.md", "diary.md", "sealed-near"],
  ["my-diary.md", "My Diary.md", "sealed-near"],
  ["grief.md", "eras/grief.md", "sealed-near"],
  ["privat/", "private/a.md", "sealed-near"],
  ["2027-01-02.md", "2027-01-03.md", "sealed-missing"],
  ["diary/diary.md", "diary/open.md", "sealed-missing"],
])("a seal on %s beside %s is %s", async (seal, name, code) => {
  expect(await codesOf(listing(name, { [name]: "" }, { sealed: [seal] }))).toEqual([code]);
});

test("a listed, sealed folder is gone only if another could be it", async () => {
  const keys = { sealed: ["private/"] };
  expect(await codesOf(listing("private/", {}, keys))).toEqual(["sealed-missing"]);
  expect(await codesOf(listing("private/", { "mine/a.md": "" }, keys))).toContain("sealed-gone");
});

test.each([
  ["a.md", Buffer.from("\x89PNG\r\n\x1a\n\0", "latin1"), /picture.*mediaReference/],
  ["a", Buffer.from("\xff\xd8\xff\xe0\0\x10JFIF", "latin1"), /picture/],
  ["a.pdf", Buffer.from("%PDF-1.7\n%\xe2\xe3", "latin1"), /^Move it to a folder/],
  ["a.md", Buffer.from("\uFEFFCafé", "utf16le"), /-f UTF-16/],
  ["a.md", Buffer.from("Café\r\n", "latin1"), /-f WINDOWS-1252/],
])("the mend for %s fits what it is (%#)", async (name, bytes, mend) => {
  expect(await findingsOf(packFiles({}, { [name]: bytes }))).toMatchObject([
    { code: "not-text", mend: expect.stringMatching(mend) },
  ]);
});
