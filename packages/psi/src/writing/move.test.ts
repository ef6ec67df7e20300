import { expect, test } from "vitest";
import { editPack } from "../edit.js";
import { CANARY, line, memoryPack, rawText, refusalOf, snapshot } from "../testing/packs.js";

const listing = (names, keys, files) =>
  memoryPack({ sectionInventory: ["prompt.md", ...names], ...keys }, files);

test("a section takes its seal, listing, boot order and history along", async () => {
  const names = ["x.md", "prompt.md"];
  const { pack, storage } = listing(
    [],
    { sectionInventory: names, injectionOrder: names, sealed: ["X.md"] },
    { "x.md": "Old." },
  );
  await pack.write("x.md", CANARY);
  expect(await pack.move("x.md", "eras/y.md")).toEqual({ name: "eras/y.md", sealed: true });
  expect(await pack.summary()).toMatchObject({
    sectionInventory: ["eras/y.md", "prompt.md"],
    injectionOrder: ["eras/y.md", "prompt.md"],
    sealed: [".psi-history/", "eras/y.md"],
  });
  expect(await rawText(storage, "eras/y.md")).toBe(CANARY);
  await pack.restore("eras/y.md");
  expect(await rawText(storage, "eras/y.md")).toBe("Old.");
  expect(await refusalOf(pack.restore("x.md"))).toBe("not-found");
});

test("a folder takes along all that the manifest says of what it holds", async () => {
  const keys = {
    sealed: ["log/x.md", "log/*.txt"],
    messagesFile: "log/m.jsonl",
    injectionOrder: ["log/a.md"],
  };
  const files = {
    "log/x.md": CANARY,
    "log/y.txt": CANARY,
    "log/a.md": "A",
    "log/m.jsonl": line(1),
  };
  const { pack } = listing(["log/", "log/a.md"], keys, files);
  await pack.move("log", "days");
  expect(await pack.summary()).toMatchObject({
    sectionInventory: ["prompt.md", "days/", "days/a.md"],
    injectionOrder: ["days/a.md"],
    sealed: ["days/x.md", "days/*.txt", ".psi-history/"],
    messagesFile: "days/m.jsonl",
  });
});

test("a file that leaves a folder stays as sealed, listed and booted as it was in it", async () => {
  const keys = { sealed: ["diary/"], injectionOrder: ["eras/", "prompt.md"] };
  const { pack } = listing(["diary/", "eras/"], keys, { "diary/x.md": CANARY, "eras/a.md": "A" });
  await pack.move("diary/x.md", ".");
  await pack.move("eras/a.md", "notes/");
  expect(await refusalOf(pack.read("x.md"))).toBe("sealed");
  expect((await pack.boot()).text).toBe("A\n\nI am Iris.\n");
  expect(await pack.validate()).toEqual([]);
});

test("the old name stays sealed while a leftover of it is there", async () => {
  const { pack } = memoryPack({ sealed: ["x.md"] }, { "x.md": CANARY, "x.md~": CANARY });
  await pack.move("x.md", "y.md");
  expect((await pack.summary()).sealed).toEqual(["x.md", "y.md", ".psi-history/"]);
});

test("a name can be respelt", async () => {
  const { pack, storage } = listing(["x.md"], { sealed: ["x.md"] }, { "x.md": CANARY });
  await pack.move("x.md", "X.md");
  expect(await rawText(storage, "X.md")).toBe(CANARY);
  expect((await pack.sections()).at(-1)).toEqual({ name: "X.md", state: "sealed", listed: true });
});

test("versions that the new name already had are kept, as older ones", async () => {
  const { pack } = memoryPack({}, { "a.md": "A1", "b.md": "B1" });
  await pack.remove("b.md");
  await pack.write("a.md", "A2");
  await pack.move("a.md", "b.md");
  await pack.restore("b.md", 2);
  expect(await pack.read("b.md")).toBe("B1");
  await pack.restore("b.md", 2);
  expect(await pack.read("b.md")).toBe("A1");
});

test.each([
  ["occupied", "a.md", "prompt.md"],
  ["occupied", "a.md", "PROMPT.md"],
  ["occupied", "a.md", "dangling.md"],
  ["occupied", "a.md", "a.md"],
  ["not-found", "b.md", "c.md"],
  ["invalid", "eras", "eras/deeper"],
  ["invalid", "a.md", "manifest.json"],
  ["invalid", "a.md", ".psi-history/a.md"],
  ["invalid", "CUSTODY.md", "b.md"],
  ["outside", "a.md", "../a.md"],
  ["sealed", "a.md", "x 2.md"],
  ["sealed", "a.md", "x.txt"],
])("it is refused as %s to move %s to %s, and nothing changes", async (code, from, to) => {
  const files = { "a.md": "A", "eras/1.md": "", "CUSTODY.md": "", "dangling.md": { link: "none" } };
  const { pack, storage } = memoryPack({ sealed: ["x.md"] }, files);
  const before = await snapshot(storage);
  expect(await refusalOf(pack.move(from, to))).toBe(code);
  expect(await snapshot(storage)).toEqual(before);
});

test("a move that is stopped at any step leaves the text there, and sealed", async () => {
  for (let fatal = 1, stopped = true; stopped; fatal++) {
    const { storage, pack } = listing(["x.md"], { sealed: ["x.md"] }, { "x.md": CANARY });
    let steps = 0;
    const mortal = (writer) =>
      new Proxy(writer, {
        get: (_, step) => (++steps < fatal ? writer[step] : () => Promise.reject(new Error())),
      });
    const dying = editPack({
      ...storage,
      lock: (work) => storage.lock((writer) => work(mortal(writer))),
    });
    stopped = await dying.move("x.md", "y.md").then(
      () => false,
      () => true,
    );
    const [name] = Object.entries(await snapshot(storage)).find(([, text]) => text === CANARY);
    expect(await refusalOf(pack.read(name))).toBe("sealed");
  }
});
