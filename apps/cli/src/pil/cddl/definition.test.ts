import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { CborRef, definitionFromCbor, PilError } from "@pilpack/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkProfile } from "./check.js";

const CDDL = readFileSync(
  createRequire(import.meta.url).resolve("@pilpack/core/definition.cddl"),
  "utf8",
);
const hex = (digits) => CborRef.from(Buffer.from(digits, "hex"));

const SCALARS =
  "BOOL U8 U16 U32 U64 I8 I16 I32 I64 F32 F64 UUID TIMESTAMP_MS TIMESTAMP_US TIMESTAMP_NS REF16 STRING BYTES CBOR".split(
    " ",
  );
const NEAR_TYPES = [
  ...SCALARS,
  "U24",
  "OBJECT",
  "TIMESTAMP",
  "u8",
  "U8 ",
  "ARRAY<U8>",
  "STRING(4)",
];
/** Stands for a member that is left out. */
const MISSING = Symbol();
const VALUES = [
  ...[MISSING, null, undefined, true, 0, 1, 2, 16, -1, 2n ** 64n - 1n, 0.5],
  ...["", "a", "\n", "@", "@a", "@fields", "none", "16", "32", "64"],
  ...[[], ["x"], ["x", 1], [[]], [{}], {}, new Uint8Array(1)],
  // 0.0, a tagged 0, a 0 in two bytes, chunked text, an indefinite array, a map with the key 1
  ...["f90000", "c100", "1800", "7f6161ff", "9f6178ff", "a10101"].map(hex),
  ...NEAR_TYPES.flatMap((type) => [type, `ARRAY<${type}>`]),
];
const ROOT_KEYS = ["pil", "definition", "version", "adaptive_integers", "fields", "note"];
const FIELD_KEYS = ["name", "type", "values", "note"];
const ROOTS = [{ pil: 0 }, { pil: 1, adaptive_integers: "16" }];
const FIELDS = [
  { name: "f", type: "U8" },
  { name: "f", type: "STRING", values: ["y"] },
  { name: "@fields", type: "CBOR" },
];

function documentOf(root, field) {
  const present = (map) =>
    Object.fromEntries(Object.entries(map).filter(([, value]) => value !== MISSING));
  return CborRef.of(present({ definition: "d", version: 0, fields: [present(field)], ...root }))
    .bytes;
}

function codecAccepts(bytes) {
  try {
    return Boolean(definitionFromCbor(bytes));
  } catch (error) {
    if (error instanceof PilError) return false;
    throw error;
  }
}

function expectSameVerdict(bytes) {
  const accepted = codecAccepts(bytes);
  expect(checkProfile(CDDL, bytes) === undefined, Buffer.from(bytes).toString("hex")).toBe(
    accepted,
  );
  return accepted;
}

const changes = (keys) => keys.flatMap((key) => VALUES.map((value) => ({ [key]: value })));

test("definition.cddl and the codec agree on every change of one member", () => {
  const verdicts = [
    ...ROOTS.flatMap((root) =>
      changes(ROOT_KEYS).map((change) => documentOf({ ...root, ...change }, FIELDS[0])),
    ),
    ...FIELDS.flatMap((field) =>
      changes(FIELD_KEYS).map((change) => documentOf(ROOTS[0], { ...field, ...change })),
    ),
  ].map(expectSameVerdict);
  expect(new Set(verdicts)).toEqual(new Set([true, false]));
});

test("they agree on changes of several members", () => {
  const changed = (bases, keys) =>
    fc
      .tuple(
        fc.constantFrom(...bases),
        fc.array(fc.constantFrom(...changes(keys)), { maxLength: 2 }),
      )
      .map(([base, list]) => Object.assign({}, base, ...list));
  fc.assert(
    fc.property(changed(ROOTS, ROOT_KEYS), changed(FIELDS, FIELD_KEYS), (root, field) => {
      expectSameVerdict(documentOf(root, field));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("they agree on a key that is not text, and on a tagged root", () => {
  const valid = documentOf(ROOTS[0], FIELDS[0]);
  expect(expectSameVerdict(Uint8Array.of(valid[0] + 1, ...valid.subarray(1), 1, 1))).toBe(false);
  expect(expectSameVerdict(Uint8Array.of(0xd9, 0xd9, 0xf7, ...valid))).toBe(false);
});

test("uniqueness is the codec's alone to check", () => {
  const repeated = documentOf(ROOTS[0], { ...FIELDS[1], values: ["y", "y"] });
  expect([checkProfile(CDDL, repeated), codecAccepts(repeated)]).toEqual([undefined, false]);
});
