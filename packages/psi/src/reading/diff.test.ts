import { expect, test } from "vitest";
import { diffPacks } from "../edit.js";
import { memoryPack } from "../testing/packs.js";

const diff = async (before, after) =>
  (await diffPacks(memoryPack(...before).pack, memoryPack(...after).pack)).map(
    ({ change, kind, name }) => `${change} ${kind} ${name}`,
  );

test("sections and keys are reported as added, removed or changed", async () => {
  const before = [
    { a: 1, b: 1 },
    { "a.md": "one", "b.md": "B", "cafe\u0301.md": "C" },
  ];
  const after = [
    { b: 2, c: 1 },
    { "a.md": "two", "c.md": "C", "caf\u00e9.md": "C" },
  ];
  expect(await diff(before, after)).toEqual([
    "removed key a",
    "changed key b",
    "added key c",
    "changed section a.md",
    "removed section b.md",
    "added section c.md",
  ]);
});

test("keys are compared by value, to the last digit", async () => {
  const holding = (json) => [{}, { "manifest.json": json }];
  expect(await diff(holding('{"a":"\\u0061"}'), holding('\uFEFF{ "a" : "a" }\r\n'))).toEqual([]);
  expect(
    await diff(holding('{"a":9007199254740992}'), holding('{"a":9007199254740993}')),
  ).toHaveLength(1);
});

test("a removed seal is flagged, and what it covered is not compared", async () => {
  const keys = { messagesFile: "d/m.jsonl" };
  const before = [{ ...keys, sealed: ["d/"], messageCount: 1 }, { "d/m.jsonl": "1" }];
  const after = [
    { ...keys, messageCount: 2 },
    { "d/m.jsonl": "22", "d/new.md": "N" },
  ];
  expect(await diff(before, after)).toEqual(["removed seal d/"]);
});

test("revising a sealed section shows no difference", async () => {
  const [before, after] = [0, 1].map(() => memoryPack({ sealed: ["x.md"] }, { "x.md": "X" }).pack);
  await after.write("x.md", "Other.");
  expect(await diffPacks(before, after)).toEqual([]);
});
