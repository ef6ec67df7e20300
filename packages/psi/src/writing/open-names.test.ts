import { expect, test } from "vitest";
import { CANARY, memoryPack, refusalOf, snapshot } from "../testing/packs.js";

const SEALED = { sealed: ["monologue.md", "chats/Chapter.md", "diary", "eras/*.md", "messages"] };

test.each([
  "monologue",
  "Monologue.txt",
  "diary.md",
  "eras/spring.txt",
  "chats/Chapter 2.md",
  "chats/Chapter (draft).md",
  "monologue.md.bak",
])("%s is not written as an open section, but can be as a sealed one", async (name) => {
  const { pack, storage } = memoryPack(SEALED);
  const before = await snapshot(storage);
  expect(await refusalOf(pack.write(name, CANARY))).toBe("sealed");
  expect(await refusalOf(pack.append(name, CANARY))).toBe("sealed");
  expect(await snapshot(storage)).toEqual(before);
  await pack.append(name, CANARY, { seal: true });
  await pack.append(name, CANARY);
  expect(await refusalOf(pack.read(name))).toBe("sealed");
});

test.each(["chats/monologue.md", "monologues.md", "chats/Chapter-2.md", "diary.txt"])(
  "%s is written",
  async (name) => {
    const { pack } = memoryPack(SEALED, { "diary.txt": "It was here already." });
    await pack.write(name, "Open.");
    expect(await pack.read(name)).toBe("Open.");
  },
);

test("messages are not started in the open beside a seal that was meant for them", async () => {
  const adding = memoryPack(SEALED).pack.appendMessages([{ isUser: true, content: CANARY }]);
  expect(await refusalOf(adding)).toBe("sealed");
});

test("sealing, booting and checking all say that a leftover is withheld", async () => {
  const keys = { sectionInventory: ["chats/"], injectionOrder: ["chats/"] };
  const { pack } = memoryPack(keys, { "chats/Chapter.md": "1", "chats/Chapter 2.md": "2" });
  expect((await pack.seal("chats/Chapter.md")).alsoWithheld).toEqual(["chats/Chapter 2.md"]);
  expect((await pack.boot()).withheld).toEqual([{ name: "chats/", reason: "sealed-copy" }]);
  expect((await pack.validate())[0]).toMatchObject({ code: "sealed-copy", path: "chats" });
});
