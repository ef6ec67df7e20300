import { afterEach, expect, test, vi } from "vitest";
import { CANARY, memoryPack, rawText, refusalOf, snapshot } from "../testing/packs.js";

afterEach(() => vi.useRealTimers());

const historyBytes = async (storage) =>
  Object.values(await snapshot(storage, ".psi-history")).join("").length;

test("each append is undone alone, and none stores the section again", async () => {
  const long = "A fact.\n".repeat(50_000);
  const { pack, storage } = memoryPack({}, { "a.md": long });
  await pack.append("a.md", "Good.\n");
  await pack.append("a.md", "Bad.\n");
  expect(await historyBytes(storage)).toBe(0);
  await pack.restore("a.md");
  expect(await pack.read("a.md")).toBe(`${long}Good.\n`);
  await pack.restore("a.md");
  expect(await pack.read("a.md")).toBe(`${long}Good.\nBad.\n`);
});

test("the text before an append outlives a rewrite, a move and a removal", async () => {
  const { pack } = memoryPack();
  await pack.append("a.md", "1");
  await pack.append("a.md", "2");
  await pack.write("a.md", "Other.");
  await pack.move("a.md", "b.md");
  await pack.remove("b.md");
  expect(await pack.versions("b.md")).toHaveLength(4);
  await pack.restore("b.md", 3);
  expect(await pack.read("b.md")).toBe("1");
});

test("an append to a sealed section is undone blind, and its version stays sealed", async () => {
  const { pack, storage } = memoryPack({ sealed: ["x.md"] }, { "x.md": CANARY });
  await pack.append("x.md", "Bad.");
  await pack.restore("x.md");
  expect(await rawText(storage, "x.md")).toBe(CANARY);
  expect(await refusalOf(pack.diffVersion("x.md"))).toBe("sealed");
  await pack.write("x.md", "Open.");
  await pack.unseal("x.md");
  for (const back of [1, 2, 3])
    expect(await refusalOf(pack.diffVersion("x.md", back))).toBe("sealed");
});

test("a version whose text was changed with no history is refused, and no older one stands in", async () => {
  const { pack } = memoryPack({}, { "a.md": "One." });
  await pack.write("a.md", "Two.");
  await pack.append("a.md", "Three.");
  await pack.write("a.md", "TWO.Three.", { history: false });
  expect(await pack.versions("a.md")).toMatchObject([{ back: 2 }]);
  expect(await refusalOf(pack.restore("a.md"))).toBe("not-found");
});

test("versions that two machines numbered are listed by time", async () => {
  const { pack } = memoryPack(
    {},
    {
      "a.md": "Now.",
      ".psi-history/a.md/0001_20260101T000000Z_open": "January.",
      ".psi-history/a.md/0002_20260201T000000Z_open": "February.",
      ".psi-history/a.md/0001_20260301T000000.000Z_open": "March.",
    },
  );
  expect((await pack.versions("a.md")).map(({ time }) => time.slice(5, 7))).toEqual([
    "03",
    "02",
    "01",
  ]);
  await pack.restore("a.md");
  expect(await pack.read("a.md")).toBe("March.");
});

test("the last change is the one undone, though the clock has gone back", async () => {
  const { pack } = memoryPack({}, { "a.md": "One." });
  await pack.write("a.md", "Two.");
  vi.setSystemTime("2001-01-01");
  await pack.write("a.md", "Three.");
  await pack.restore("a.md");
  expect(await pack.read("a.md")).toBe("Two.");
});

test("a diff shows what has changed since a version", async () => {
  const { pack } = memoryPack({}, { "a.md": "One.\nTwo.\n" });
  await pack.write("a.md", "One.\n2.\n");
  await pack.append("a.md", "Three.\n");
  expect(await pack.diffVersion("a.md")).toBe(
    "--- a.md\t1 back\n+++ a.md\tnow\n@@ -1,2 +1,3 @@\n One.\n 2.\n+Three.\n",
  );
  expect(await pack.diffVersion("a.md", 2)).toContain("\n-Two.\n+2.\n+Three.\n");
});

test("pruning keeps the newest or the recent, and counts nothing sealed", async () => {
  const { pack, storage } = memoryPack({ sealed: ["x.md"] }, { "a.md": "0", "x.md": "0" });
  for (const day of "1234") {
    vi.setSystemTime(`2026-01-0${day}`);
    for (const name of ["a.md", "x.md"]) await pack.write(name, day);
  }
  const before = await snapshot(storage);
  expect(await pack.prune({ keep: 1, dryRun: true })).toEqual({ versions: 3, bytes: 3 });
  expect(await refusalOf(pack.prune({}))).toBe("invalid");
  expect(await refusalOf(pack.prune({ keep: 0, section: "b.md" }))).toBe("not-found");
  expect(await snapshot(storage)).toEqual(before);
  expect(await pack.prune({ keep: 1, before: new Date("2026-01-02") })).toEqual({
    versions: 1,
    bytes: 1,
  });
  expect(await pack.prune({ keep: 1, section: "x.md" })).toEqual({ versions: 0, bytes: 0 });
  const left = (await storage.list(".psi-history/x.md")).map(({ name }) => name);
  expect(left.sort()).toEqual([".psi-pruned", expect.stringContaining("_sealed")]);
  await pack.restore("a.md", 3);
  expect(await pack.read("a.md")).toBe("1");
});
