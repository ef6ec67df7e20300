import { deepStrictEqual as same } from "node:assert";
import { forAll, refusalOf } from "@pilpack/testing";
import { expect, test } from "vitest";
import { CborRef, define } from "../index.js";
import { parseJson, recordToJson } from "../json/index.js";
import { nameOf, treeOf } from "../nesting/index.js";
import { definitionOf, documentOf, nestedOf } from "../testing/examples.js";
import { nestedSamples } from "../testing/nested.js";
import { compare, evolve } from "./index.js";

/** The target's record, which must be the same by way of its frames. */
function read(from, to, record, options) {
  const evolution = evolve(from, to, options);
  const direct = evolution.decode(from.encode(record));
  same(to.decode(evolution.frames(from.encode(record))), direct);
  return direct;
}

const asJson = (definition, frames) =>
  definition.decodeAll(frames).map((record) => parseJson(recordToJson(definition, record)));

test("leaves join into CBOR as they are written, and spread from it again", () => {
  forAll([nestedSamples], (sample) => {
    // Only these types have values that CBOR spells otherwise than JSON does.
    if (sample.types.some(([, type]) => /F32|F64|TIMESTAMP|CBOR>/.test(type))) return;
    const nested = nestedOf(sample.types);
    const frames = nested.encodeAll(sample.records);
    const joined = nestedOf(
      Array.from(treeOf(nested).children.values(), ({ key, field }) => [
        nameOf("", key),
        field?.values ? "STRING" : (field?.type ?? "CBOR"),
      ]),
    );
    const there = evolve(nested, joined).frames(frames);
    same(asJson(nested, evolve(joined, nested).frames(there)), asJson(nested, frames));
    same(evolve(joined, nested).decodeAll(there), sample.records);
  });
});

const OLD = definitionOf({ id: "U8", user: "CBOR", items: "CBOR" });
const LEAVES = {
  id: "U8",
  "user.age": "U8",
  "user.seen": "TIMESTAMP_MS",
  "items[].n": "ARRAY<U64>",
};

test("a CBOR field of a flat Definition reads as leaves, and leaves as it", () => {
  const written = { id: 1, user: { age: 3, seen: "1970-01-01T00:00:00.005Z" }, items: [{ n: 1 }] };
  const typed = { id: 1, user: { age: 3, seen: 5n }, items: [{ n: 1n }] };
  same(read(OLD, nestedOf(LEAVES), written), typed);
  same(read(nestedOf(LEAVES), OLD, typed), written);
  for (const items of [[], null]) same(read(OLD, nestedOf(LEAVES), { items }), { items });
  for (const items of [[], null]) same(read(nestedOf(LEAVES), OLD, { items }), { items });
  expect([
    evolve(OLD, nestedOf(LEAVES)).mayRefuse,
    evolve(nestedOf(LEAVES), OLD).mayRefuse,
  ]).toEqual([true, false]);
});

test.each([
  [{ user: { age: "old" } }, "user.age"],
  [{ user: { seen: 5 } }, "user.seen"],
  [{ user: { age: 1, other: 1 } }, "user.other"],
  [{ items: [{ n: -1 }] }, "items[].n"],
])("%j is refused by its path, or else goes whole to an own field", (record, field) => {
  expect(refusalOf(() => read(OLD, nestedOf(LEAVES), record))).toMatchObject({
    code: "incompatible",
    field,
  });
  const [[key, value]] = Object.entries(record);
  same(read(OLD, nestedOf({ ...LEAVES, user: "CBOR", items: "CBOR" }), record), {
    [key]: CborRef.of(value),
  });
});

test("a leaf can widen, become an object, or leave and join the rare keys", () => {
  const v0 = nestedOf({ "u.a": "U8", "u.b": "STRING", "u.@fields": "CBOR", "@fields": "CBOR" });
  const v1 = nestedOf(
    {
      "u.a": "U64",
      "u.b": "CBOR",
      "u.b.x": "U8",
      "u.c": "I64",
      "u.@fields": "CBOR",
      "v.w": "U8",
      "@fields": "CBOR",
    },
    {},
    undefined,
    1,
  );
  const before = { u: { a: 1, b: "text", c: 2, d: 3 }, "@fields": { v: { w: 4 }, z: 5 } };
  const after = { u: { a: 1n, b: "text", c: 2n, d: 3 }, v: { w: 4 }, "@fields": { z: 5 } };
  same(read(v0, v1, before), after);
  same(read(v1, v0, after, { drop: ["u.b.x"] }), before);
  same(read(v0, v1, { u: {}, "@fields": {} }), { u: {}, "@fields": {} });
});

test("a list that was ragged becomes steady with a new column", () => {
  const types = { l: "CBOR", "l[].a": "ARRAY<U64>" };
  const wider = nestedOf({ ...types, "l[].b": "ARRAY<U8>" });
  same(read(nestedOf(types), wider, { l: [{ a: 1, b: 2 }] }), { l: [{ a: 1n, b: 2 }] });
});

test("part of an element can be CBOR on one side", () => {
  const from = nestedOf({ "l[].a": "ARRAY<U8>", "l[].p": "ARRAY<CBOR>" });
  const to = nestedOf({ "l[].a": "ARRAY<U8>", "l[].p.x": "ARRAY<U8>" });
  for (const l of [[], [{ a: 1, p: { x: 2 } }], [{ a: 1 }]]) {
    same(read(from, to, { l }), { l });
    same(read(to, from, { l }), { l });
  }
});

test("a key with a dot keeps its meaning, and otherwise a name is enough", () => {
  const flat = definitionOf({ "a.b": "U8" });
  same(read(flat, nestedOf({ "a.b": "U8", "a\\.b": "U8" }), { "a.b": 1 }), { "a.b": 1 });
  same(read(flat, nestedOf({ "a.b": "U8" }), { "a.b": 1 }), { a: { b: 1 } });
});

test("a leaf can be renamed into an object, dropped with its object, or given a default", () => {
  const from = nestedOf({
    town: "STRING",
    "x.a": "U8",
    "x.b": "U8",
    u: "CBOR",
    "u.a": "U8",
    "l[].a": "ARRAY<U8>",
  });
  const document = documentOf({
    "at.town": "STRING",
    u: "CBOR",
    "u.a": "U8",
    "u.b": "U8",
    "l[].a": "ARRAY<U8>",
    "l[].b": "ARRAY<U8>",
  });
  document.fields[0].formerly = "town";
  const to = define({ ...document, nested: true });
  expect(refusalOf(() => evolve(from, to)).problems.map(({ path }) => path)).toEqual([
    "x.a",
    "x.b",
  ]);
  const options = { drop: ["x"], defaults: { u: { b: 9 }, l: [{ b: 8 }] } };
  same(
    read(from, to, { town: "Oslo", x: { a: 1 }, u: { a: 1 }, l: [{ a: 1 }, { a: 2 }] }, options),
    {
      at: { town: "Oslo" },
      u: { a: 1, b: 9 },
      l: [
        { a: 1, b: 8 },
        { a: 2, b: 8 },
      ],
    },
  );
  same(read(from, to, { u: null }, options), { u: null });
});

test("a patch of leaves stands alone, unless they join into CBOR", () => {
  const patch = { user: { age: 4 } };
  same(evolve(nestedOf(LEAVES), nestedOf({ ...LEAVES, "user.age": "U16" })).patch(patch), patch);
  expect(refusalOf(() => evolve(nestedOf(LEAVES), OLD).patch(patch)).message).toMatch(
    /pass the record/,
  );
  const before = { id: 1, user: { age: 3, seen: null } };
  same(evolve(nestedOf(LEAVES), OLD).patch(patch, before), { user: { age: 4, seen: null } });
});

test("compare says where each leaf comes from and goes", () => {
  const change = compare(OLD, nestedOf(LEAVES)).find(({ field }) => field === "user.age");
  expect(change.oldAsNew.summary).toBe("moves from user if it is there and fits");
  expect(change.newAsOld).toEqual({ compatible: true, summary: "moves to user" });
});
