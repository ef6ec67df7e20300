import { join } from "node:path";
import { expect, test } from "vitest";
import { copyPack, verifyCopy } from "../edit.js";
import { openPack } from "../index.js";
import { destinationAt, openPath } from "../node/index.js";
import { CANARY, memoryPack, onDisk, packFiles, scratch } from "../testing/packs.js";
import { rawZip } from "../testing/zips.js";
import { zipStorage } from "../zip/index.js";

const KEYS = { sealed: ["x.md", "diary/", "../private.md"], mediaReference: "../iris.media/" };
const VERSION = ".psi-history/a.md/0001_20261103T064000Z_open";
const FILES = {
  "a.md": "A",
  "caf\u00e9.md": "C",
  "x.md": CANARY,
  [`diary/${CANARY}.md`]: "D",
  [VERSION]: "Old.",
  ".git/HEAD": "ref",
  "soft.md": { link: "a.md" },
  "hard.md": { hardLink: "x.md" },
  "../iris.media/a.png": "PNG",
  "../iris.media/x.png": { hardLink: "x.md" },
};

function against(changes) {
  const files = Object.entries({ ...FILES, ...changes }).filter(([, text]) => text !== undefined);
  return verifyCopy(memoryPack(KEYS, FILES).pack, memoryPack(KEYS, Object.fromEntries(files)).pack);
}

test.each([
  ["iris.psi", ["../private.md"]],
  ["iris.zip", ["../private.md", ".git"]],
])("a copy to %s is whole", async (name, notCompared) => {
  const pack = await openPath(onDisk(packFiles(KEYS, FILES)));
  const path = join(scratch(), name);
  await copyPack(pack, destinationAt(path));
  expect(await verifyCopy(pack, await openPath(path))).toEqual({
    identical: true,
    differences: [],
    notCompared,
  });
});

test.each([
  { "x.md": "" },
  { "x.md": CANARY.toLowerCase() },
  { [`diary/${CANARY}.md`]: undefined },
  { "diary/new.md": "" },
  { "x.md~": "" },
  { [VERSION]: "Odd." },
  { ".git/HEAD": undefined },
])("%j makes a difference, and no name is given", async (changes) => {
  expect(await against(changes)).toMatchObject({ identical: false, differences: [] });
});

test("open files are named, and the report is the same whether or not a sealed one differs too", async () => {
  const changes = {
    "a.md": "B",
    "b.md": "",
    "soft.md": { link: "b.md" },
    "../iris.media/a.png": undefined,
  };
  const report = await against(changes);
  expect(report.differences).toEqual([
    { name: "../iris.media/a.png", change: "removed" },
    { name: "a.md", change: "changed" },
    { name: "b.md", change: "added" },
    { name: "soft.md", change: "changed" },
  ]);
  expect(await against({ ...changes, "x.md": "" })).toEqual(report);
});

test("what the system did to a copy is no difference", async () => {
  const changes = {
    "caf\u00e9.md": undefined,
    "cafe\u0301.md": "C",
    ".DS_Store": "",
    ".psi-lock/": "",
    "soft.md": "A",
  };
  expect((await against(changes)).identical).toBe(true);
});

test.each([packFiles()["manifest.json"], "{"])(
  "a copy that has lost its seals names nothing that the pack seals (%#)",
  async (manifest) => {
    const { differences } = await against({
      "manifest.json": manifest,
      "x.md": "",
      "diary/b.md": "",
    });
    expect(differences.map(({ name }) => name).filter((name) => !name.includes("a.png"))).toEqual([
      "manifest.json",
    ]);
  },
);

test("a zip with a damaged sealed file differs", async () => {
  const files = packFiles({ sealed: ["x.md"] }, { "x.md": CANARY });
  const entries = Object.entries(files).map((entry) => [
    ...entry,
    entry[0] === "x.md" ? { crc: 1 } : {},
  ]);
  const copy = openPack(await zipStorage(rawZip(entries)));
  expect((await verifyCopy(await openPath(onDisk(files)), copy)).identical).toBe(false);
});

test("a copy that uses the original's own pictures says that they were not compared", async () => {
  const path = onDisk(
    packFiles({ mediaReference: "../iris.media/" }, { "../iris.media/a.png": "A" }),
  );
  const pack = await openPath(path);
  await copyPack(pack, destinationAt(`${path}.psi`), { media: false });
  expect((await verifyCopy(pack, await openPath(`${path}.psi`))).notCompared).toEqual([
    "../iris.media/",
  ]);
});
