import { chmodSync, existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { copyPack } from "../edit.js";
import { openPack, PsiError } from "../index.js";
import { destinationAt, folderStorage, openPath } from "../node/index.js";
import {
  CANARY,
  memoryPack,
  onDisk,
  packFiles,
  refusalOf,
  scratch,
  snapshot,
} from "../testing/packs.js";

const copy = async (from, to, options) =>
  copyPack(await openPath(from), destinationAt(to), options);
const contents = (path) => snapshot(folderStorage(path));
const MEDIA = [
  { mediaReference: "../iris.media/seen/" },
  { "../iris.media/seen/a.png": Uint8Array.of(137, 0) },
];

test("a pack and its media come whole through a zip", async () => {
  const path = onDisk(
    packFiles(
      { ...MEDIA[0], sealed: ["x.md", "../private.md"], unknown: [1] },
      {
        ...MEDIA[1],
        "x.md": CANARY,
        "empty/": "",
        "empty.md": "",
        " spaced .md ": "\uFEFFA\r\n",
        "cafe\u0301 🌊.md": "B".repeat(700_000),
        "blob.bin": Uint8Array.of(255, 0),
        ".DS_Store": "litter",
        "__MACOSX/._a": "litter",
        "alias.md": { link: "x.md" },
        "away.md": { link: "../private.md" },
      },
    ),
  );
  const modes = { "": 0o700, empty: 0o700, "x.md": 0o600 };
  for (const [name, mode] of Object.entries(modes)) chmodSync(join(path, name), mode);
  const [zip, home] = [join(scratch(), "backup.zip"), scratch()];
  expect(await copy(path, zip)).toEqual({
    sealedInside: ["x.md"],
    sealedByReference: ["../private.md"],
    media: "travelled",
    gitLeftOut: false,
  });
  await copy(zip, join(home, "iris.psi"));
  expect(await contents(home)).toEqual(await contents(dirname(path)));
  for (const [name, mode] of Object.entries(modes)) {
    expect(statSync(join(home, "iris.psi", name)).mode & 0o777).toBe(mode);
  }
});

test("a folder keeps .git, and a zip says that it does not", async () => {
  const path = onDisk(packFiles({}, { ".git/HEAD": "ref" }));
  const home = scratch();
  await copy(path, join(home, "a.psi"));
  expect(await contents(join(home, "a.psi"))).toEqual(await contents(path));
  expect((await copy(path, join(home, "a.zip"))).gitLeftOut).toBe(true);
  await copy(join(home, "a.zip"), join(home, "b.psi"));
  expect(readdirSync(join(home, "b.psi"))).toEqual(["manifest.json", "prompt.md"]);
});

test("a pack with a broken manifest is still carried, and a folder without one is not", async () => {
  const path = onDisk({ "manifest.json": "{", "diary/a.md": "A" });
  const home = join(scratch(), "a.psi");
  expect((await copy(path, home)).sealedInside).toBeUndefined();
  expect(await contents(home)).toEqual(await contents(path));
  expect(await refusalOf(copy(onDisk({ "a.md": "A" }), `${home}2`))).toBe("unreadable-manifest");
});

test("only an empty home is moved into, and a refusal writes nothing", async () => {
  const path = onDisk(packFiles(...MEDIA));
  const home = scratch();
  mkdirSync(join(home, "empty.psi"), 0o700);
  await copy(path, join(home, "empty.psi"));
  expect(statSync(join(home, "empty.psi")).mode & 0o777).toBe(0o700);
  writeFileSync(join(home, "a.zip"), "Mine.");
  const before = await contents(home);
  for (const name of ["empty.psi", "a.zip", "beside-the-same-media.psi"]) {
    expect(await refusalOf(copy(path, join(home, name)))).toBe("occupied");
  }
  expect(await contents(home)).toEqual(before);
  expect((await copy(path, join(home, "b.psi"), { media: false })).media).toBe("skipped");
});

test("of two copies into one home, one wins whole", async () => {
  const home = join(scratch(), "a.psi");
  const packs = ["a.md", "b.md"].map((name) => memoryPack({}, { [name]: "" }).pack);
  const ends = await Promise.all(
    packs.map((pack) => refusalOf(copyPack(pack, destinationAt(home)))),
  );
  expect(ends.sort()).toEqual(["not refused", "occupied"]);
  expect(readdirSync(home)).toHaveLength(3);
});

test.each([
  "../Pictures",
  "../../iris.media",
  "/iris.media",
  "../link.media",
  "../iris.media/link",
  "eras",
])("the media reference %s is not followed", async (mediaReference) => {
  const files = {
    "../Pictures/a.png": "A",
    "../link.media": { link: "Pictures" },
    "../iris.media/link": { link: "../Pictures" },
    "eras/": "",
  };
  const home = scratch();
  const { media } = await copy(
    onDisk(packFiles({ mediaReference }, files)),
    join(home, "iris.psi"),
  );
  expect(["not-followed", "invalid"]).toContain(media);
  expect(readdirSync(home)).toEqual(["iris.psi"]);
});

test("a new name that would undo a seal is refused", async () => {
  const path = onDisk(packFiles({ sealed: ["iris.psi/x.md"] }, { "x.md": CANARY }));
  expect(await refusalOf(copy(path, join(scratch(), "other.psi")))).toBe("invalid");
});

test.each(["a.psi", "a.zip"])(
  "a failed read, or a seal added meanwhile, leaves nothing at %s",
  async (name) => {
    const { pack, storage } = memoryPack({}, { "x.md": "Open." });
    const home = scratch();
    const copyWhile = (meddle) => {
      const open = async (path) => (path === "x.md" && (await meddle()), storage.open(path));
      return refusalOf(copyPack(openPack({ ...storage, open }), destinationAt(join(home, name))));
    };
    expect(await copyWhile(() => Promise.reject(new PsiError("denied", "No.")))).toBe("denied");
    expect(await copyWhile(() => pack.write("x.md", CANARY, { seal: true }))).toBe("conflict");
    expect(readdirSync(home)).toEqual([]);
  },
);

test.each(["a.psi", "a.zip"])(
  "messages that arrive while %s is written are not cut",
  async (name) => {
    const { pack, storage } = memoryPack();
    const say = () => pack.appendMessages([{ isUser: true, content: "Hi" }]);
    await say();
    const open = async (path) => (path === "messages.jsonl" && (await say()), storage.open(path));
    const path = join(scratch(), name);
    await copyPack(openPack({ ...storage, open }), destinationAt(path));
    expect(await (await openPath(path)).read("messages.jsonl")).toBe(
      await pack.read("messages.jsonl"),
    );
  },
);

test("a pack is not copied into itself", async () => {
  const path = onDisk(packFiles());
  for (const name of ["backup.zip", "eras/copy.psi"]) {
    expect(await refusalOf(copy(path, join(path, name)))).toBe("invalid");
  }
  expect(existsSync(join(path, "eras"))).toBe(false);
});

test("a copy reports each seal by where it leads, not by how it is spelt", async () => {
  const path = onDisk(
    packFiles(
      { sealed: ["../iris.psi/back.md", "away.md", "/top.md", "/elsewhere.md"] },
      { "back.md": CANARY, "top.md": CANARY, "away.md": { link: "../private.md" } },
    ),
  );
  expect(await copy(path, join(scratch(), "iris.psi"))).toMatchObject({
    sealedInside: ["../iris.psi/back.md", "/top.md"],
    sealedByReference: ["away.md", "/top.md", "/elsewhere.md"],
  });
});
