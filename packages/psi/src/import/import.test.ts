import { describe, expect, test } from "vitest";
import { CANARY, packFiles, refusalOf } from "../testing/packs.js";
import { rawZip } from "../testing/zips.js";
import { importPack } from "./index.js";
import { chatGpt, imported, memoryDestination, showing, sourceOf } from "./testing/sources.js";

const A = chatGpt("a", ["A1", "A2"], { create_time: 2000 });
const B = chatGpt("b", ["B1", { text: "B2", create_time: 3000 }], { create_time: 1000 });
const json = JSON.stringify;
const zip = async (...entries) => Buffer.from(await rawZip(entries).arrayBuffer());

describe("an export is known by its content, and its messages come oldest first", () => {
  test.each([
    ["an array", () => ({ download: [A, B] })],
    ["an array under a key", () => ({ "x.txt": { conversations: [A, B], user: CANARY } })],
    ["indented, with a byte-order mark", () => ({ x: `\uFEFF\r\n${json([A, B], null, 2)}\r\n` })],
    ["a file for each", () => ({ "x/a.json": A, "x/b.json": B })],
    [
      "a zip of shards",
      async () => ({
        download: await zip(
          ["x/conversations-000.json", json([A])],
          ["x/conversations-001.json", json([B])],
          ["x/user.json", json({ email: CANARY })],
          ["x/file-1-upload.json", json([chatGpt("c", [CANARY])])],
          ["__MACOSX/x/._conversations-000.json", "\0"],
        ),
      }),
    ],
    [
      "a zip of zips",
      async () => ({
        "x.zip": await zip(
          ["1.zip", await zip(["conversations.json", json([A])])],
          ["2.zip", await zip(["conversations.json", json([A, B])])],
        ),
      }),
    ],
  ])("%s", async (_form, files) => {
    const { said, everything } = await imported(await files());
    expect(said).toEqual(["B1", "A1", "A2", "B2"]);
    expect(everything).not.toContain(CANARY);
  });
});

test("a U+FEFF in a message is kept, wherever it stands and however it is spelt", async () => {
  const texts = ["\uFEFFfirst", `a${"\uFEFF\n".repeat(50_000)}z`];
  const written = json([chatGpt("c", texts)]);
  for (const x of [written, written.replaceAll("\uFEFF", "\\ufeff")]) {
    expect((await imported({ x })).said).toEqual(texts);
  }
});

test("a picture is found in another part of the export", async () => {
  const { report } = await imported({
    "1.zip": await zip([
      "conversations.json",
      json([chatGpt("c", [showing("file-service://file-A")])]),
    ]),
    "2.zip": await zip(["file-A.png", "picture"]),
  });
  expect(report.pictures).toBe(1);
});

test.each([
  ["nothing", {}, "not-found"],
  ["an empty file", { x: "" }, "not-found"],
  ["an empty export", { "conversations.json": [] }, "not-found"],
  ["an export that is cut short", { x: json([A, B]).slice(0, -1) }, "invalid"],
  ["an export with more after it", { x: `${json([A])}[]` }, "invalid"],
  [
    "a damaged shard",
    { "conversations-000.json": [A], "conversations-001.json": "\0\0" },
    "invalid",
  ],
  ["endless nesting", { x: `[{"mapping":${"[".repeat(5000)}${"]".repeat(5000)}}]` }, "invalid"],
  ["UTF-16", { x: Buffer.from(`\uFEFF${json([A])}`, "utf16le") }, "not-text"],
  ["a damaged zip", { x: rawZip([["conversations.json", json([A]), { crc: 1 }]]) }, "bad-zip"],
  ["a pack", packFiles({ sealed: ["SOUL.md"] }, { "SOUL.md": CANARY }), "invalid"],
])("%s is refused, and nothing is written", async (_what, files, code) => {
  const destination = memoryDestination();
  expect(await refusalOf(importPack(sourceOf(files), destination, { name: "Ada" }))).toBe(code);
  expect(destination.files).toEqual({});
});

test("a conversation or a message over its limit is refused", async () => {
  const files = { x: [chatGpt("c", ["x".repeat(1e6)])] };
  for (const limits of [{ textBytes: 1000 }, { lineBytes: 1000 }]) {
    expect(await refusalOf(imported(files, { name: "Ada", limits }))).toBe("limit");
  }
});

test("a dry run needs no name, writes nothing, and reports what the import then does", async () => {
  const destination = memoryDestination();
  const progress = [];
  const onProgress = (...amounts) => progress.push(amounts);
  const source = new File([json([A, B])], "x");
  const preview = await importPack(source, destination, { dryRun: true, onProgress });
  expect(destination.files).toEqual({});
  expect(preview.conversations.map(({ id, title }) => [id, title])).toEqual([
    ["b", "About b"],
    ["a", "About a"],
  ]);
  expect({ ...preview, identityName: "Ada" }).toEqual((await imported({ x: [A, B] })).report);
  expect(progress.at(-1)).toEqual([source.size, source.size]);
  await expect(importPack(source, destination)).rejects.toThrow("a name must be given");
  await expect(importPack(source, destination, { dryrun: true })).rejects.toThrow("no option");
});

test("conversations are chosen by id or title, and a choice that names none is refused", async () => {
  const choose = async (choice) => (await imported({ x: [A, B] }, { name: "Ada", ...choice })).said;
  expect(await choose({ only: ["a"] })).toEqual(["A1", "A2"]);
  expect(await choose({ except: ["About a"] })).toEqual(["B1", "B2"]);
  await expect(choose({ except: ["About A"] })).rejects.toThrow('"About A"');
});

test("a key is taken out of a message, and all other text is kept as it is", async () => {
  const odd = " a\u2028b\0\ud800 😀\r\n";
  const pem = `-----BEGIN RSA PRIVATE KEY-----\n${"QUJD".repeat(20)}\n-----END RSA PRIVATE KEY-----`;
  const { said, skipped, everything } = await imported({
    x: [chatGpt("c", [odd, `Use ghp_${"a1".repeat(18)} or ${pem}.`])],
  });
  expect(said).toEqual([odd, "Use [key removed] or [key removed]."]);
  expect(skipped).toEqual({ key: 2 });
  expect(everything).not.toContain("\u2028");
});
