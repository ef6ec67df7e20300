import { appendFileSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { copyPack } from "../edit.js";
import { CANARY, onDisk, packFiles, refusalOf, scratch } from "../testing/packs.js";
import { rawZip } from "../testing/zips.js";
import { census, createPack, destinationAt, openPath } from "./index.js";

const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

test("a new pack is sound, boots its prompt and seals its monologue", async () => {
  const path = join(scratch(), "ada.psi");
  const pack = await createPack(path, { identityName: "Ada", identityPrompt: "I am Ada." });
  expect(await pack.validate()).toEqual([]);
  expect(await pack.boot()).toMatchObject({ identityName: "Ada", text: "I am Ada." });
  expect(await refusalOf(pack.read("monologue.md"))).toBe("sealed");
  expect(await refusalOf(createPack(path, { identityName: "Eve" }))).toBe("occupied");
  expect(await refusalOf(createPack(`${path}.txt`, { identityName: "Eve" }))).toBe("invalid");
});

test("a pack opened through a link knows its real name", async () => {
  const path = onDisk(packFiles({ sealed: ["../iris/x.md"] }, { "x.md": CANARY }), "iris");
  symlinkSync(path, `${path}-link`);
  expect(await refusalOf((await openPath(`${path}-link`)).read("x.md"))).toBe("sealed");
});

test("an inner pack is no way round the seals of the outer one", async () => {
  const inner = packFiles({ sealed: ["own.md"] });
  const files = {
    ...under("diary/a.psi", inner),
    ...under("b.psi", inner),
    ...under("c.psi", inner),
  };
  const path = onDisk(packFiles({ sealed: ["diary/", "b.psi/prompt.md"] }, files));
  expect(await refusalOf(openPath(join(path, "diary/a.psi")))).toBe("sealed");
  expect(await refusalOf(openPath(join(path, "b.psi")))).toBe("sealed");
  expect(await refusalOf(census(join(path, "diary")))).toBe("sealed");
  expect((await (await openPath(join(path, "c.psi"))).boot()).text).toBe("I am Iris.\n");
});

test("a zip beyond 4 GiB opens, and one that is replaced is not misread", async () => {
  const path = join(scratch(), "large.zip");
  const zip = await rawZip(Object.entries(packFiles())).arrayBuffer();
  writeFileSync(path, "");
  truncateSync(path, 2 ** 32 + 2 ** 20); // A hole, which takes no room.
  appendFileSync(path, Buffer.from(zip));
  const pack = await openPath(path);
  expect(await pack.read("prompt.md")).toBe("I am Iris.\n");
  appendFileSync(path, "more");
  expect(await refusalOf(pack.read("prompt.md"))).toBe("conflict");
});

test("a census goes by identityName, through folders and zips", async () => {
  const path = onDisk({
    ...packFiles(),
    ...under("../zed", packFiles({ identityName: "Ada" })),
    ...under("../nameless.psi", packFiles({ identityName: undefined })),
    "../broken.psi/manifest.json": "{",
    "../web-app/manifest.json": '{"name":"No pack"}',
    "../notes.zip": "No zip.",
  });
  const folder = dirname(path);
  await copyPack(await openPath(path), destinationAt(join(folder, "backup.zip")));
  expect(await census(folder)).toMatchObject({
    identities: [
      { identityName: "Ada", paths: [join(folder, "zed")] },
      { identityName: "Iris", paths: [join(folder, "backup.zip"), path] },
    ],
    unnamed: [{ path: join(folder, "broken.psi") }, { path: join(folder, "nameless.psi") }],
  });
});
