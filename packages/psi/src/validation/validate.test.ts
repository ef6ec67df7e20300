import { expect, test } from "vitest";
import { FINDINGS, memoryStorage, openPack } from "../index.js";
import { line, memoryPack, packFiles } from "../testing/packs.js";

const listing = (name, files = {}, keys = {}) =>
  packFiles({ sectionInventory: ["prompt.md", name], ...keys }, files);
const adding = (members) =>
  packFiles({}, { "manifest.json": packFiles()["manifest.json"].replace("{", `{${members},`) });
const talking = (text, messageCount) =>
  packFiles({ messagesFile: "m.jsonl", messageCount }, { "m.jsonl": text });

/** For each code, a pack with that finding and no other. */
const CASES = {
  "manifest-missing": { "a.md": "A" },
  "manifest-unreadable": adding("// a comment\n"),
  "manifest-limit": adding(`"deep":${"[".repeat(64)}${"]".repeat(64)}`),
  "version-unsupported": packFiles({ schemaVersion: "2.0" }),
  "sealed-unintelligible": packFiles({ sealed: true }),
  "key-missing": packFiles({ identityName: undefined }),
  "key-type": packFiles({ messageCount: -1 }),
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
  expect(await openPack(storage).validate()).toMatchObject([{ code, ...FINDINGS[code] }]);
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
  expect(findings.at(-2).message).toBe("50 more lines have the same fault.");
});
