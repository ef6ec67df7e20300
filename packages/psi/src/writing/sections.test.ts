import { expect, test } from "vitest";
import { editPack } from "../edit.js";
import { memoryPack, rawText, refusalOf, snapshot } from "../testing/packs.js";

test("a new section is listed, unless a listed or sealed folder holds it", async () => {
  const { pack } = memoryPack({ sectionInventory: ["prompt.md", "eras/"], sealed: ["diary/"] });
  for (const name of ["./a/b.md", "eras/1.md", "diary/1.md"]) await pack.write(name, "Text.");
  expect((await pack.summary()).sectionInventory).toEqual(["prompt.md", "eras/", "a/b.md"]);
  expect(await pack.read("a/b.md")).toBe("Text.");
});

test("a section is revised under the spelling that it has", async () => {
  const { pack, storage } = memoryPack({}, { "Cafe\u0301.md": "Old." });
  await pack.write("caf\u00e9.md", "New.", { history: false });
  expect(Object.keys(await snapshot(storage)).sort()).toEqual([
    "Cafe\u0301.md",
    "manifest.json",
    "prompt.md",
  ]);
  expect(await rawText(storage, "Cafe\u0301.md")).toBe("New.");
});

test.each([
  "",
  ".",
  "manifest.json",
  "MANIFEST.JSON.",
  "a.psi/manifest.json",
  ".git/config",
  "eras/",
  "a\nb",
  "link",
])("%j cannot be written", async (name) => {
  const { pack, storage } = memoryPack({}, { link: { link: "manifest.json" } });
  const before = await snapshot(storage);
  expect(await refusalOf(pack.write(name, "{}"))).toBe("invalid");
  expect(await refusalOf(pack.append(name, "{}"))).toBe("invalid");
  expect(await snapshot(storage)).toEqual(before);
});

test("text that UTF-8 cannot hold is refused, and so is adding to UTF-16", async () => {
  const { pack } = memoryPack({}, { "wide.md": Buffer.from("\uFEFFHi\r\n", "utf16le") });
  expect(await refusalOf(pack.write("a.md", "\ud800"))).toBe("not-text");
  expect(await refusalOf(pack.append("wide.md", "More."))).toBe("not-text");
});

test("a revision of text that has changed since it was read is refused", async () => {
  const { pack } = memoryPack();
  const replacing = await pack.read("prompt.md");
  await pack.write("prompt.md", "First.", { replacing });
  expect(await refusalOf(pack.write("prompt.md", "Second.", { replacing }))).toBe("conflict");
  expect(await pack.read("prompt.md")).toBe("First.");
});

test("an editor's save during a write is not written over", async () => {
  const { storage } = memoryPack();
  const meddle = (writer) => ({
    ...writer,
    async create(...given) {
      await writer.create(...given);
      await writer.append("prompt.md", Buffer.from("Saved."));
    },
  });
  const pack = editPack({
    ...storage,
    lock: (work) => storage.lock((writer) => work(meddle(writer))),
  });
  expect(await refusalOf(pack.write("prompt.md", "Mine.", { history: false }))).toBe("conflict");
  expect(await pack.read("prompt.md")).toBe("I am Iris.\nSaved.");
});

test("text is appended as it is, or on a new line", async () => {
  const { pack } = memoryPack({}, { "a.md": "1\r\n2" });
  await pack.append("a.md", "3");
  await pack.append("a.md", "4", { onNewLine: true });
  expect(await pack.read("a.md")).toBe("1\r\n23\r\n4");
});

test("custody takes one dated line in its own line ending, and is never rewritten", async () => {
  const { pack } = memoryPack({}, { "CUSTODY.md": "# Custody\r\nFree text" });
  await pack.recordCustody("Moved.", new Date(0));
  expect(await refusalOf(pack.recordCustody("Two\n- 1999 lines"))).toBe("invalid");
  expect(await refusalOf(pack.write("custody.md", ""))).toBe("invalid");
  expect(await refusalOf(pack.remove("CUSTODY.md"))).toBe("invalid");
  expect(await pack.read("CUSTODY.md")).toBe(
    "# Custody\r\nFree text\r\n- 1970-01-01T00:00:00Z Moved.\r\n",
  );
});

test("the boot order takes the inventory's spelling, and lists what it lacks", async () => {
  const { pack } = memoryPack({}, { "a.md": "A" });
  expect(await refusalOf(pack.setBootOrder(["gone.md"]))).toBe("not-found");
  await pack.setBootOrder(["a.md", "Prompt.md"]);
  expect(await pack.summary()).toMatchObject({
    sectionInventory: ["prompt.md", "a.md"],
    injectionOrder: ["a.md", "prompt.md"],
  });
});

test("an append leaves a hard link to sealed text sealed", async () => {
  const files = { "x.md": "Old.", "alias.md": { hardLink: "x.md" } };
  const { pack, storage } = memoryPack({ sealed: ["x.md"] }, files);
  await pack.append("x.md", "New.");
  expect(await rawText(storage, "x.md")).toBe("Old.New.");
  expect(await refusalOf(pack.read("alias.md"))).toBe("sealed");
});

test("a revision of what was read keeps the byte-order mark that reading hides", async () => {
  const { pack, storage } = memoryPack({}, { "prompt.md": "\uFEFFOld." });
  await pack.write("prompt.md", "New.", { replacing: await pack.read("prompt.md") });
  expect(await rawText(storage, "prompt.md")).toBe("\uFEFFNew.");
});
