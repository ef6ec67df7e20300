import { chmodSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { openPath } from "../node/index.js";
import { memoryPack, onDisk, packFiles, refusalOf, snapshot } from "../testing/packs.js";

const [A, B] = [Uint8Array.of(137, 1), Uint8Array.of(137, 2)];

test("the first picture makes the folder, as private as the pack's, and the key", async () => {
  const path = onDisk(packFiles());
  chmodSync(path, 0o700);
  const pack = await openPath(path);
  expect(await pack.addMedia("seen/a.png", A)).toBe("seen/a.png");
  const media = await pack.media();
  expect(media.reference).toBe("../iris.media/");
  expect(await media.read("seen/a.png")).toEqual(A);
  expect(statSync(join(dirname(path), "iris.media")).mode & 0o777).toBe(0o700);
  expect(await pack.validate()).toEqual([]);
});

test("a picture is stored once, and never over another", async () => {
  const { pack } = memoryPack({ mediaReference: "../iris.media/seen/" });
  const names = [];
  for (const [name, bytes] of [
    ["a.png", A],
    ["A.PNG", B],
    ["a.png", A],
    ["A.PNG", B],
  ]) {
    names.push(await pack.addMedia(name, bytes));
  }
  expect(names).toEqual([
    "a.png",
    expect.stringMatching(/^A-[\da-f]{12}\.PNG$/),
    "a.png",
    names[1],
  ]);
  const media = await pack.media();
  expect(await Promise.all((await media.files()).map(media.read))).toEqual([B, A]);
});

test("a link under a picture's name is not written through", async () => {
  const path = onDisk(
    packFiles(
      { mediaReference: "../iris.media" },
      { "../iris.media/a.png": { link: "../b.png" }, "../iris.media/out": { link: ".." } },
    ),
  );
  const pack = await openPath(path);
  expect(await pack.addMedia("a.png", A)).toMatch(/^a-/);
  expect(await refusalOf(pack.addMedia("out/c.png", A))).toBe("occupied");
  expect(readdirSync(dirname(path))).toEqual(["iris.media", "iris.psi"]);
});

test.each([
  ["occupied", {}, "b.png", A],
  ["invalid", { mediaReference: "../Pictures" }, "b.png", A],
  ["invalid", { mediaReference: "../iris.media" }, "../b.png", A],
  ["invalid", { mediaReference: "../iris.media" }, "b.png", "text"],
  ["sealed", { mediaReference: "../iris.media", sealed: ["../iris.media"] }, "b.png", A],
  ["sealed", { mediaReference: "../iris.media", sealed: ["../iris.media/a.png"] }, "a.png", A],
])("a refusal as %s with %j and %s changes nothing", async (code, keys, name, bytes) => {
  const { pack, storage } = memoryPack(keys, { "../iris.media/a.png": A });
  const before = await snapshot(storage.parent);
  expect(await refusalOf(pack.addMedia(name, bytes))).toBe(code);
  expect(await snapshot(storage.parent)).toEqual(before);
});
