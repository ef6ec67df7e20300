import { refusalOf } from "@pilpack/testing";
import { describe, expect, test } from "vitest";
import { applyPatch, CborRef, define, diff, literal } from "../index.js";
import { compare, evolve } from "./index.js";

/** A version from `{ name: type }`. A list is a dictionary, and an object is the rest of a field. */
function version(number, types, options, more) {
  const fields = Object.entries(types).map(([name, type]) => {
    if (Array.isArray(type)) return { name, type: "STRING", values: type };
    return typeof type === "string" ? { name, type } : { name, ...type };
  });
  return define({ pil: 0, definition: "orders", version: number, fields, ...more }, options);
}

const DYNAMIC = { "@fields": "CBOR" };
const renamed = (type, ...formerly) => ({ type, formerly });
const PADDED = { type: "F64", min_decimals: 2 };
const UUID = "0190b5a2-7c3e-7abc-8def-0123456789ab";

describe.each([true, false])("with codegen %s", (codegen) => {
  const between = (older, newer, options, settings) =>
    evolve(version(1, older), version(2, newer, { codegen, ...settings }), options);

  test.each([
    ["an added field is ABSENT", { a: "U8" }, { b: "U8", a: "U8" }, { a: 1 }, { a: 1 }],
    [
      "NULL and ABSENT stay",
      { a: "U8", b: "U8" },
      { b: "U64", a: "U64" },
      { a: null },
      { a: null },
    ],
    [
      "fields are reordered",
      { a: "U8", b: "I8" },
      { b: "I8", a: "U8" },
      { a: 1, b: 2 },
      { b: 2, a: 1 },
    ],
    ["a dictionary changes", { a: ["x", "y"] }, { a: ["z", "x"] }, { a: "y" }, { a: "y" }],
    ["U32 widens to I64", { a: "U32" }, { a: "I64" }, { a: 2 ** 32 - 1 }, { a: 2n ** 32n - 1n }],
    ["F32 widens", { a: "F32" }, { a: "F64" }, { a: 0.1 }, { a: Math.fround(0.1) }],
    ["arrays widen", { a: "ARRAY<I8>" }, { a: "ARRAY<I64>" }, { a: [-1, 2] }, { a: [-1n, 2n] }],
    [
      "times get finer",
      { a: "TIMESTAMP_MS" },
      { a: "TIMESTAMP_NS" },
      { a: -2n },
      { a: -2_000_000n },
    ],
    [
      "so do their arrays",
      { a: "ARRAY<TIMESTAMP_MS>" },
      { a: "ARRAY<TIMESTAMP_US>" },
      { a: [2n] },
      { a: [2000n] },
    ],
    ["a field is renamed", { a: "U8" }, { c: renamed("U64", "b", "a") }, { a: 1 }, { c: 1n }],
    [
      "keys are promoted",
      DYNAMIC,
      { a: "U64", b: "UUID", c: "U8", ...DYNAMIC },
      { "@fields": { a: 1, b: UUID, c: null, z: [1] } },
      { a: 1n, b: UUID, c: null, "@fields": { z: [1] } },
    ],
    [
      "the last key is promoted, by a former name",
      DYNAMIC,
      { b: renamed("F32", "a"), ...DYNAMIC },
      { "@fields": { a: 0.5 } },
      { b: 0.5 },
    ],
    [
      "fields move to @fields",
      { a: "U64", b: "ARRAY<I64>", c: "U8", ...DYNAMIC },
      DYNAMIC,
      { a: 1n, b: [2n], c: null, "@fields": { z: 0 } },
      { "@fields": { z: 0, a: 1, b: [2], c: null } },
    ],
    ["a field moves to a new @fields", { a: "U8" }, DYNAMIC, { a: 1 }, { "@fields": { a: 1 } }],
    [
      "text is promoted to the time or bytes that are written so",
      DYNAMIC,
      { a: "TIMESTAMP_MS", b: "BYTES", ...DYNAMIC },
      { "@fields": { a: "1970-01-01T00:00:00.005Z", b: "AQ==" } },
      { a: 5n, b: Uint8Array.of(1) },
    ],
    [
      "values become the text that they were written as",
      {
        a: { type: "TIMESTAMP_MS", omit_zero_fraction: true },
        b: "UUID",
        c: PADDED,
        d: "ARRAY<BOOL>",
      },
      { a: "STRING", b: "STRING", c: "STRING", d: "ARRAY<STRING>" },
      { a: 0n, b: UUID, c: 315.7, d: [true] },
      { a: "1970-01-01T00:00:00Z", b: UUID, c: "315.70", d: ["true"] },
    ],
    [
      "and CBOR that is written the same",
      { a: "ARRAY<TIMESTAMP_US>", b: "U64", c: PADDED, d: PADDED, e: "F64", f: ["x"] },
      { a: "CBOR", b: "CBOR", c: "CBOR", d: "CBOR", e: "CBOR", f: "CBOR" },
      { a: [1n], b: 7n, c: 315.7, d: 0.25, e: NaN, f: "x" },
      { a: ["1970-01-01T00:00:00.000001Z"], b: 7, c: "315.70", d: 0.25, e: "NaN", f: "x" },
    ],
    [
      "a type whose values were found to fit",
      { a: "I64", b: "STRING" },
      {
        a: { type: "F64", formerly_typed: ["I64"] },
        b: { type: "U8", formerly_typed: ["STRING"] },
      },
      { a: 2n, b: null },
      { a: 2, b: null },
    ],
    [
      "a field goes by its JSON key when another takes its name",
      { a: { type: "U8", json_key: "@a" } },
      { a: "U8", a_: { type: "U8", json_key: "@a" } },
      { a: 1 },
      { a_: 1 },
    ],
    [
      "awkward names",
      { constructor: "U8", b: "U8" },
      { ["__proto__"]: renamed("U8", "b"), constructor: "U64" },
      { b: 1 },
      { ["__proto__"]: 1 },
    ],
  ])("%s", (_, older, newer, record, expected) => {
    const [from, to] = [version(1, older), version(2, newer, { codegen })];
    const evolution = evolve(from, to);
    const frame = from.encode(record);
    expect(Object.entries(evolution.decode(frame))).toStrictEqual(Object.entries(expected));
    expect(evolution.record(record)).toEqual(expected);
    expect(evolution.frames(frame)).toEqual(to.encode(expected));
  });

  test.each([
    [{ a: "TIMESTAMP_MS" }, { a: "TIMESTAMP_NS" }, { a: 2n ** 50n }],
    ...[
      ["I64", "F64", 2n ** 60n + 1n],
      ["STRING", "U8", "007"],
      ["STRING", "TIMESTAMP_MS", "2024-01-01"],
      ["CBOR", "U8", "7"],
      ["CBOR", "TIMESTAMP_MS", 1704067200],
      ["U8", "BOOL", 1],
    ].map(([old, type, a]) => [{ a: old }, { a: { type, formerly_typed: [old] } }, { a }]),
    ...[
      ["U8", 256],
      ["U8", "1"],
      ["F32", 0.1],
      ["F64", 2n ** 60n + 1n],
      ["UUID", UUID.toUpperCase()],
      ["ARRAY<U8>", Uint8Array.of(1)],
      ["STRING", undefined],
    ].map(([type, a]) => [DYNAMIC, { a: type, ...DYNAMIC }, { "@fields": { a } }]),
    [
      { b: "U8", ...DYNAMIC },
      { a: renamed("U8", "b"), ...DYNAMIC },
      { b: 1, "@fields": { a: 2 } },
    ],
  ])("a value that does not fit throws: %o to %o", (older, newer, record) => {
    const frames = version(1, older).encodeAll([{}, record]);
    const { decodeAll, frames: convert } = between(older, newer);
    for (const call of [decodeAll, convert]) {
      expect(refusalOf(() => call(frames))).toMatchObject({
        code: "incompatible",
        field: "a",
        record: 1,
      });
    }
  });

  test("defaults fill only new fields, and each record has its own", () => {
    const defaults = { a: 9, tags: ["new"], n: 5 };
    const { record } = between(
      { a: "U8" },
      { a: "U8", tags: "ARRAY<STRING>", n: "U64" },
      { defaults },
    );
    expect(record({})).toStrictEqual({ tags: ["new"], n: 5n });
    expect(record({}).tags).not.toBe(record({}).tags);
    expect(refusalOf(() => between({ a: "U8" }, { a: "U8" }, { defaults: { b: 1 } })).code).toBe(
      "unknown-field",
    );
  });

  test("values come in the target's forms, and a dropped one need not fit them", () => {
    const older = { at: "TIMESTAMP_MS", n: "U32", id: "U64", gone: "TIMESTAMP_NS" };
    const newer = { at: "TIMESTAMP_US", n: "I64", id: "U64" };
    const given = { at: 5n, n: 1, id: 2n, gone: 2n ** 60n + 1n };
    const read = (timestamps) =>
      between(older, newer, { drop: ["gone"] }, { timestamps, int64: "number" }).record(given);
    expect(read("date")).toStrictEqual({ at: new Date(5), n: 1, id: 2 });
    expect(read("number")).toStrictEqual({ at: 5000, n: 1, id: 2 });
  });

  test("the target's contract holds", () => {
    const { record } = between(
      { a: "U8", s: "STRING" },
      { a: "U8", s: ["x"] },
      {},
      { required: ["a"], closed: ["s"] },
    );
    expect(record({ a: 1, s: "x" })).toEqual({ a: 1, s: "x" });
    expect(refusalOf(() => record({ a: null })).field).toBe("a");
    expect(refusalOf(() => record({ a: 1, s: "y" })).field).toBe("s");
  });
});

test("every field at fault is named at once", () => {
  const older = version(1, { a: "U16", b: "STRING", c: "U64", d: "U8", e: "U8", ok: "U8" });
  const newer = version(
    2,
    { a: "U8", b: "BYTES", c: "F64", ok: "U8", id: "U8", e: "U8", f: renamed("U8", "e") },
    { required: ["id"] },
  );
  const { code, problems } = refusalOf(() => evolve(older, newer));
  expect([code, problems.map(({ path }) => path)]).toEqual([
    "incompatible",
    ["a", "b", "c", "id", "e", "f", "d"],
  ]);
  const other = version(1, { ok: "U8" }, {}, { definition: "refunds" });
  expect(refusalOf(() => evolve(other, older)).message).toContain('"refunds", not "orders"');
});

test("an older reader takes what fits it", () => {
  const older = version(1, { n: "U8", at: "TIMESTAMP_MS", x: "F32", name: "STRING" });
  const newer = version(2, {
    n: "I64",
    at: "TIMESTAMP_US",
    x: "F64",
    title: renamed("STRING", "name"),
    more: "U8",
  });
  expect(refusalOf(() => evolve(newer, older)).problems).toMatchObject([{ path: "more" }]);
  const { record } = evolve(newer, older, { drop: true });
  expect(record({ n: 1n, at: 2000n, x: 0.5, title: "a", more: 1 })).toStrictEqual({
    n: 1,
    at: 2n,
    x: 0.5,
    name: "a",
  });
  for (const misfit of [{ n: -1n }, { at: 2001n }, { x: 0.1 }]) {
    expect(refusalOf(() => record(misfit)).code).toBe("incompatible");
  }
});

test("frames keep literals and the exact bytes of CBOR", () => {
  const wide = CborRef.from(Uint8Array.of(0x19, 0, 1));
  const older = version(1, { s: ["x"], c: "CBOR", ...DYNAMIC });
  const newer = version(2, { p: "CBOR", c: "CBOR", s: ["x"], ...DYNAMIC });
  const frame = older.encode({ s: literal("x"), c: wide, "@fields": { p: wide, q: wide } });
  expect(evolve(older, newer).frames(frame)).toEqual(
    newer.encode({ s: literal("x"), c: wide, p: wide, "@fields": { q: wide } }),
  );
});

describe("patches", () => {
  const older = version(1, { id: "U8", n: "U8", ...DYNAMIC });
  const newer = version(2, { id: "U8", n: "U64", tier: "STRING", ...DYNAMIC });

  test("take no defaults", () => {
    expect(
      evolve(older, newer, { defaults: { tier: "free" } }).patch({ id: 1, n: 2 }),
    ).toStrictEqual({ id: 1, n: 2n });
  });

  test.each([
    [
      newer,
      older,
      { id: 1, tier: "a", "@fields": { z: 1 } },
      { id: 1, tier: "b", "@fields": { z: 1 } },
    ],
    [
      newer,
      older,
      { id: 1, tier: "a", "@fields": { z: 1 } },
      { id: 1, tier: "a", "@fields": { z: 2 } },
    ],
    [older, newer, { id: 1, "@fields": { tier: "a", z: 1 } }, { id: 1, "@fields": { tier: "a" } }],
  ])(
    "that cross @fields need the record, and then give the same state: %#",
    (from, to, before, after) => {
      const { patch, record } = evolve(from, to);
      const sent = diff(from, before, after);
      expect(refusalOf(() => patch(sent)).code).toBe("incompatible");
      expect(applyPatch(to, record(before), patch(sent, before))).toMatchObject(record(after));
      expect(applyPatch(to, record(before), patch(sent, before))["@fields"]).toEqual(
        record(after)["@fields"] ?? {},
      );
    },
  );
});

test("a comparison lists each change with its effect in both directions", () => {
  const older = version(1, { a: "U8", b: "STRING", gone: "U8", s: ["x"] });
  const newer = version(2, { c: renamed("STRING", "b"), a: "U16", s: ["x", "y"], more: "U8" });
  const rows = compare(older, newer).map((each) => [
    each.field,
    each.summary,
    each.oldAsNew.compatible,
    each.newAsOld.compatible,
  ]);
  expect(rows).toEqual([
    [undefined, "the fields were reordered", true, true],
    ["c", 'renamed from "b"', true, true],
    ["a", "U8 became U16", true, false],
    ["s", "the dictionary changed", true, true],
    ["more", "added, as U8", true, false],
    ["gone", "removed", false, true],
  ]);
  expect(compare(older, older)).toEqual([]);
});
