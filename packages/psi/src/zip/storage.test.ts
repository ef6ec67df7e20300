import { expect, test } from "vitest";
import { copyPack, editPack } from "../edit.js";
import { all, CANARY, line, memoryPack, packFiles, refusalOf } from "../testing/packs.js";
import { rawZip } from "../testing/zips.js";
import { zipDestination, zipStorage } from "./index.js";

const open = async (entries) => editPack(await zipStorage(rawZip(entries)));
const under = (prefix, files) => Object.entries(files).map(([path, text]) => [prefix + path, text]);
const FILES = packFiles(
  { sectionInventory: ["prompt.md", "é.md"], sealed: ["é.md"] },
  { "e\u0301.md": CANARY },
);
const PLAIN = under("", packFiles());

test.each(
  Object.entries({
    "by the Finder": [
      ["iris.psi/"],
      ...under("iris.psi/", FILES),
      ["__MACOSX/iris.psi/._e\u0301.md", CANARY],
      [".DS_Store", "\0"],
    ],
    "by the Finder from inside": [...under("", FILES), ["__MACOSX/._e\u0301.md", CANARY]],
    "by Windows, without folder entries": under("iris.psi/", FILES),
    "by PowerShell, with backslashes": [["iris.psi\\eras\\"], ...under("iris.psi\\", FILES)],
    "by tar, from ./": [["./"], ...under("./", FILES)],
    "inside a download's folder": [
      ["download/README", "Hi"],
      ...under("download/iris.psi/", FILES),
    ],
  }),
)("a pack zipped %s opens sound and sealed", async (_name, entries) => {
  const pack = await open(entries);
  expect((await pack.boot()).text).toBe("I am Iris.\n");
  expect(await pack.validate()).toEqual([]);
  expect(await all(pack.search(CANARY))).toEqual([]);
  expect(await refusalOf(pack.write("a.md", "A"))).toBe("read-only");
});

test("names in a Windows code page are read, unless a seal would miss", async () => {
  const withName = (sealed, ...bytes) => [
    ...under("", packFiles({ sealed })),
    [Buffer.from([...bytes, 46, 109, 100]), CANARY],
  ];
  expect(await all((await open(withName(["é.md"], 0x82))).search(CANARY))).toEqual([]);
  expect(await refusalOf(open(withName(["я.md"], 0xef)))).toBe("bad-zip");
});

test.each([
  ["a repeated name", ["manifest.json", "{}"]],
  ["a file that is also a folder", ["prompt.md/a.md"]],
  ["a name that climbs out", ["a/../../b.md"]],
  ["a name that climbs out by backslashes", ["..\\b.md"]],
  ["an absolute name", ["/b.md"]],
  ["a drive", ["C:b.md"]],
  ["a NUL in a name", ["a\0.md"]],
  ["encryption", ["a.md", "A", { flags: 1 }]],
])("a zip with %s is refused", async (_name, entry) => {
  expect(await refusalOf(open([...PLAIN, entry]))).toBe("bad-zip");
});

test.each([
  ["a wrong checksum", { crc: 1 }],
  ["more bytes than it claims", { size: 3 }],
  ["more bytes than its claim of none", { size: 0 }],
  ["fewer bytes than it claims", { size: 99 }],
  ["the data of another entry", { offset: 0 }],
  ["no header", { offset: 1 }],
])("a file with %s is neither read nor copied", async (_name, lies) => {
  const pack = await open([["x.md", CANARY], ...PLAIN, ["a.md", CANARY, lies]]);
  expect(await refusalOf(pack.read("a.md"))).toBe("bad-zip");
  expect(await refusalOf(copyPack(pack, zipDestination(new WritableStream())))).toBe("bad-zip");
});

test("what is not one pack in a whole zip is refused", async () => {
  expect(await refusalOf(zipStorage(rawZip(PLAIN).slice(0, -9)))).toBe("bad-zip");
  expect(await refusalOf(open([...under("a.psi/", FILES), ...under("b.psi/", FILES)]))).toBe(
    "ambiguous",
  );
});

test("messages are streamed, resumed and read from the end inside a zip that we wrote", async () => {
  const text = Array.from({ length: 9000 }, (_, id) => line(id)).join("");
  const { readable, writable } = new TransformStream();
  const zipped = new Response(readable).blob();
  await copyPack(
    memoryPack({ messagesFile: "m.jsonl" }, { "m.jsonl": text }).pack,
    zipDestination(writable),
  );
  const pack = editPack(await zipStorage(await zipped));
  const batches = await all(pack.messages());
  expect(batches.flatMap(({ messages }) => messages)).toHaveLength(9000);
  expect((await all(pack.messages(batches[15].start)))[0].lines[0]).toEqual(batches[15].lines[0]);
  expect((await pack.lastMessages(5000)).messages[0].id).toBe(4000);
});

test("a zip that is cut, or fails its checksum, is explained in plain words", async () => {
  await expect(zipStorage(rawZip(PLAIN).slice(0, -30))).rejects.toThrow("cut short");
  const storage = await zipStorage(rawZip([["a.md", "A", { crc: 1 }]]));
  await expect((await storage.open("a.md")).read(0, 1)).rejects.toThrow("fails its checksum");
});
