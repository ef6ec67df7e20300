import { expect, test } from "vitest";
import { DEFAULT_LIMITS } from "./index.js";
import { all, memoryPack, packFiles, refusalOf } from "./testing/packs.js";
import { rawZip } from "./testing/zips.js";
import { zipStorage } from "./zip/index.js";

const withManifest = (text) => memoryPack({}, { "manifest.json": text }).pack;
const padded = (bytes) => `{"a":"${"x".repeat(bytes - 8)}"}`;
const talking = (text, limits) => memoryPack({ messagesFile: "m" }, { m: text }, { limits }).pack;
const numbered = (count) => Array.from({ length: count }, (_, at) => [`${at}.md`, ""]);
const { manifestBytes, manifestDepth, lineBytes, lineValues, textBytes, unzippedBytes } =
  DEFAULT_LIMITS;
const files = { limits: { files: 50 } };

/** Each limit, and a call that uses just so much. */
const CASES = {
  "the size of a manifest": [manifestBytes, (n) => withManifest(padded(n)).summary()],
  "the size of an edited manifest": [
    manifestBytes,
    (n) => withManifest('{"a":""}').setKey("a", "x".repeat(n - 8)),
  ],
  "the depth of a manifest": [
    manifestDepth,
    (n) => withManifest(`{"a":${"[".repeat(n - 1)}${"]".repeat(n - 1)}}`).summary(),
  ],
  "a path in a manifest": [1024, (n) => memoryPack({ sealed: ["x".repeat(n)] }).pack.summary()],
  "the files of a pack": [
    50,
    (n) => memoryPack({}, Object.fromEntries(numbered(n - 2)), files).pack.sections(),
  ],
  "the files of a zip": [50, (n) => zipStorage(rawZip(numbered(n)), files)],
  "the folders that a zip implies": [
    50,
    (n) => zipStorage(rawZip([["a/".repeat(n - 1) + "b"]]), files),
  ],
  "the unzipped size": [
    unzippedBytes,
    (size) =>
      zipStorage(
        rawZip(
          ["a", "b", "c", "d", "e", "f", "g", "h"].map((name, at) => [
            name,
            "",
            { size: at ? 2 ** 31 : size - 7 * 2 ** 31 },
          ]),
        ),
      ),
  ],
  "a streamed line": [lineBytes, (n) => all(talking(`{}\n${padded(n)}\n{}`).messages())],
  "a torn last line": [lineBytes, (n) => all(talking(padded(n)).messages())],
  "a line read from the end": [lineBytes, (n) => talking(`{}\n${padded(n)}\n{}`).lastMessages(3)],
  "a line under a small limit": [
    20,
    (n) => all(talking(`{}\n${padded(n)}\n{}`, { lineBytes: 20 }).messages()),
  ],
  "an appended line": [
    100,
    (n) =>
      talking("", { lineBytes: 100 }).appendMessages([
        { id: 1, timestamp: "2026-11-03", isUser: true, content: "x".repeat(n - 60) },
      ]),
  ],
  "the values in a line": [
    lineValues,
    (n) => talking(`{"a\\"":"[[,,","b":${"[".repeat(n - 2)}${"]".repeat(n - 2)}}`).lastMessages(1),
  ],
  "a section": [textBytes, (n) => memoryPack({}, { a: Buffer.alloc(n, "x") }).pack.read("a")],
  "a whole boot": [
    30,
    (n) => {
      const names = ["prompt.md", "a"];
      const rest = "x".repeat(n - packFiles()["prompt.md"].length);
      return memoryPack(
        { sectionInventory: names, injectionOrder: names },
        { a: rest },
        { limits: { textBytes: 30 } },
      ).pack.boot();
    },
  ],
};

test.each(Object.entries(CASES))(
  "%s passes at its limit, and not one over",
  async (_name, [limit, use]) => {
    expect(await refusalOf(use(limit))).toBe("not refused");
    expect(await refusalOf(use(limit + 1))).toBe("limit");
  },
  60_000,
);

test("a million brackets are refused without overflowing the stack", async () => {
  expect(await refusalOf(withManifest("[".repeat(1e6)).summary())).toBe("limit");
});

test("a limit given as undefined keeps its default", async () => {
  const { pack } = memoryPack(
    {},
    { "manifest.json": "[".repeat(1e6) },
    { limits: { manifestDepth: undefined } },
  );
  await expect(pack.summary()).rejects.toThrow("manifestDepth (64)");
});
