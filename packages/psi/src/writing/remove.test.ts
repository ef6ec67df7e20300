import { expect, test } from "vitest";
import { memoryPack, rawText, refusalOf, snapshot } from "../testing/packs.js";

test("every replaced text can be restored, and restoring loses none", async () => {
  const { pack, storage } = memoryPack({}, { "a.md": "\uFEFFone\r\n" });
  await pack.write("a.md", "two");
  await pack.write("a.md", "three");
  expect(await pack.versions("a.md")).toMatchObject([
    { back: 1, time: expect.stringMatching(/^\d{4}-.*:\d\dZ$/) },
    { back: 2 },
  ]);
  await pack.restore("a.md", 2);
  expect(await rawText(storage, "a.md")).toBe("\uFEFFone\r\n");
  await pack.restore("a.md");
  expect(await pack.read("a.md")).toBe("three");
  expect((await pack.summary()).sealed).toEqual([".psi-history/"]);
  expect(await refusalOf(pack.restore("a.md", 5))).toBe("not-found");
});

test("a removed file or folder leaves both lists, and comes back to both", async () => {
  const names = ["prompt.md", "a.md", "eras/"];
  const { pack } = memoryPack(
    { sectionInventory: names, injectionOrder: names },
    { "a.md": "A", "eras/1.md": "1" },
  );
  await pack.remove("A.md");
  await pack.remove("eras");
  expect(await pack.summary()).toMatchObject({
    sectionInventory: ["prompt.md"],
    injectionOrder: ["prompt.md"],
  });
  expect(await pack.validate()).toEqual([]);
  await pack.restore("a.md");
  await pack.restore("eras");
  expect(await pack.summary()).toMatchObject({ sectionInventory: names, injectionOrder: names });
  expect([await pack.read("a.md"), await pack.read("eras/1.md")]).toEqual(["A", "1"]);
});

test("removing a file leaves one that differs from it only in case", async () => {
  const { pack } = memoryPack(
    { sectionInventory: ["a.md", "A.md"] },
    { "a.md": "small", "A.md": "capital" },
  );
  await pack.remove("a.md");
  expect((await pack.summary()).sectionInventory).toEqual(["A.md"]);
  expect(await pack.read("A.md")).toBe("capital");
});

test("removing a link leaves its target", async () => {
  const { pack } = memoryPack({}, { "alias.md": { link: "prompt.md" } });
  await pack.remove("alias.md");
  expect((await pack.boot()).text).toBe("I am Iris.\n");
  await pack.restore("alias.md");
  expect(await pack.read("alias.md")).toBe("I am Iris.\n");
});

test("an open folder that holds something sealed is not removed", async () => {
  const { pack } = memoryPack({ sealed: ["eras/x.md"] }, { "eras/x.md": "X" });
  expect(await refusalOf(pack.remove("eras", { history: false }))).toBe("sealed");
});

test("a version made under a seal comes back only under one", async () => {
  const { pack, storage } = memoryPack({ sealed: ["x.md"] }, { "x.md": "Private." });
  await pack.write("x.md", "Fit to show.");
  await pack.unseal("x.md");
  expect(await pack.versions("x.md")).toEqual([]);
  expect(await refusalOf(pack.restore("x.md"))).toBe("sealed");
  await pack.seal("x.md");
  await pack.restore("x.md");
  expect(await rawText(storage, "x.md")).toBe("Private.");
});

test("a history that is a link is not written through", async () => {
  const { pack, storage } = memoryPack({}, { "eras/": "", ".psi-history": { link: "eras" } });
  const before = await snapshot(storage);
  expect(await refusalOf(pack.write("prompt.md", "New."))).toBe("invalid");
  expect(await snapshot(storage)).toEqual(before);
});

test("a restored section boots where it did, even if the order has changed since", async () => {
  const names = ["prompt.md", "a.md", "b.md"];
  const files = { "a.md": "A", "b.md": "B", "c.md": "C" };
  const { pack } = memoryPack({ sectionInventory: names, injectionOrder: names }, files);
  await pack.remove("prompt.md");
  await pack.remove("b.md");
  await pack.setBootOrder(["a.md", "c.md"]);
  await pack.restore("b.md");
  await pack.restore("prompt.md");
  expect((await pack.boot()).text).toBe("I am Iris.\n\nA\n\nB\n\nC");
});

test("a file that was not listed comes back unlisted, and so is not shared", async () => {
  const { pack } = memoryPack({}, { "a.md": "A" });
  await pack.remove("a.md");
  await pack.restore("a.md");
  expect((await pack.sections()).at(-1)).toMatchObject({ name: "a.md", listed: false });
});
