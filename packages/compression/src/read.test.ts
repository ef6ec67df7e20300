import { define } from "@pilpack/core";
import { pack } from "@pilpack/pac";
import { all, drain } from "@pilpack/testing";
import { expect, test } from "vitest";
import { compress, readPacs, unpackStream } from "./index.js";
import { checkedPac, notes, recordsOf } from "./testing/examples.js";

const version = (number, fields, options) =>
  define({ pil: 0, definition: "orders", version: number, fields }, options);
const v1 = version(1, [{ name: "n", type: "U8" }]);
const v2 = version(2, [
  { name: "count", type: "U64", formerly: ["n"] },
  { name: "unit", type: "STRING" },
]);
const mixed = [
  checkedPac(v1, [{ n: 1 }, { n: 1 }]),
  checkedPac(v2, [{ count: 2, unit: "kg" }]),
  pack(v1, [{ n: 3 }]),
];

test("a stream of two versions is read as the one that the program holds", async () => {
  const batches = await all(unpackStream(v2, mixed, { defaults: { unit: "g" } }));
  expect(batches.flat()).toEqual(
    [
      [1n, "g"],
      [1n, "g"],
      [2n, "kg"],
      [3n, "g"],
    ].map(([count, unit]) => ({ count, unit })),
  );
  const asOld = await all(unpackStream(v1, mixed, { drop: ["unit"] }));
  expect(asOld.flat()).toEqual([1, 1, 2, 3].map((n) => ({ n })));
});

test("with no Definition, each PAC is read under its own", async () => {
  const pacs = await all(readPacs(mixed));
  expect(pacs.map((pac) => [pac.definition.version, [...pac.records()].flat().at(-1)])).toEqual([
    [1n, { n: 1 }],
    [2n, { count: 2n, unit: "kg" }],
    [1n, { n: 3 }],
  ]);
});

test("members come under the reader's Definition", async () => {
  const [pac] = await all(readPacs(mixed, { as: v2 }));
  expect([pac.writtenWith.version, pac.members().decode()]).toEqual([
    1n,
    [{ count: 1n }, { count: 1n }],
  ]);
});

test("a bare PAC of another version needs its Definition in the list", async () => {
  const bare = mixed.slice(2);
  expect((await drain(unpackStream(v2, bare))).error.code).toBe("pac-digest");
  expect((await drain(readPacs(bare))).error.code).toBe("definition-missing");
  expect(await all(unpackStream(v2, bare, { definitions: [v1] }))).toEqual([[{ count: 3n }]]);
});

test("a version that cannot be read is refused at its PAC, even where damage is skipped", async () => {
  const { items, error } = await drain(unpackStream(v1, mixed, { onDamage: Boolean }));
  expect([items.flat().length, error]).toMatchObject([2, { code: "incompatible", pac: 1 }]);
  const foreign = [compress(checkedPac(notes, recordsOf(50)))];
  expect((await drain(unpackStream(v1, foreign))).error.problems).toHaveLength(3);
});

test("any number of Definitions is read, and one that was let go is refused by the limit", async () => {
  const many = Array.from({ length: 300 }, (_, i) =>
    checkedPac(
      version(
        i + 10,
        v1.fields.map(({ name, type }) => ({ name, type })),
      ),
      [{ n: 1 }],
    ),
  );
  const { items, error } = await drain(unpackStream(v2, [mixed[0], ...many, mixed[2]]));
  expect([items.length, error.code]).toEqual([301, "definitions-limit"]);
});
