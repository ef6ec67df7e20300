import { unhex } from "@pilpack/testing";
import fc from "fast-check";
import { CborRef } from "../index.js";

const text = fc.oneof(
  fc.string({ maxLength: 14 }),
  fc.string({ maxLength: 80, size: "max" }),
  fc.string({ unit: "binary", maxLength: 40, size: "max" }),
  fc.string({
    unit: fc.constantFrom("a", "é", "語", "😀", "\ufeff", "\ufffd", "\0"),
    size: "medium",
  }),
);

/** Integers of every stored width, and the edges between them. */
function integers(bits, signed) {
  const widths = [8, 16, 32, 64].filter((width) => width <= bits).map(BigInt);
  const range = (width) =>
    signed
      ? fc.bigInt(-(2n ** (width - 1n)), 2n ** (width - 1n) - 1n)
      : fc.bigInt(0n, 2n ** width - 1n);
  const any = fc.oneof(...widths.map(range));
  return bits === 64 ? any : any.map(Number);
}

export const { item, container } = fc.letrec((tie) => ({
  item: fc.oneof({ maxDepth: 3 }, fc.constant(null), tie("leaf"), tie("container")),
  leaf: fc.oneof(
    text,
    fc.double(),
    fc.maxSafeInteger(),
    fc.boolean(),
    fc.uint8Array(),
    fc.constant(2n ** 63n),
  ),
  container: fc.oneof(
    fc.array(tie("item"), { maxLength: 4 }),
    fc.dictionary(text, tie("item"), { maxKeys: 4, noNullPrototype: true }),
  ),
}));
const opaque = fc
  .constantFrom("c101", "7f6161ff", "a10102", "f0")
  .map((h) => CborRef.from(unhex(h)));

export const SCALARS = {
  BOOL: fc.boolean(),
  ...Object.fromEntries(
    [8, 16, 32, 64].flatMap((bits) => [
      [`U${bits}`, integers(bits, false)],
      [`I${bits}`, integers(bits, true)],
    ]),
  ),
  F32: fc.float(),
  F64: fc.double(),
  UUID: fc.uuid(),
  TIMESTAMP_MS: integers(64, true),
  TIMESTAMP_US: integers(64, true),
  TIMESTAMP_NS: integers(64, true),
  REF16: integers(16, false),
  STRING: text,
  BYTES: fc.uint8Array({ maxLength: 70 }),
  CBOR: fc.oneof(text, fc.integer(), container, opaque),
};

const DICTIONARY = ["", "pending", "authorised", "語"];
const AWKWARD_NAMES = [
  "__proto__",
  "constructor",
  "0",
  "7",
  'a"b',
  "a\nb",
  "`${x}`",
  "\u2028",
  "\\",
];

export const type = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom(...Object.keys(SCALARS)) },
  {
    weight: 2,
    arbitrary: fc.constantFrom(...Object.keys(SCALARS)).map((name) => `ARRAY<${name}>`),
  },
  { weight: 1, arbitrary: fc.constant(DICTIONARY) },
);

export function valuesOf([name, type]) {
  if (name === "@fields") {
    return fc.dictionary(
      text.map((key) => `d:${key}`),
      item,
      { maxKeys: 3, noNullPrototype: true },
    );
  }
  if (Array.isArray(type)) return fc.oneof(fc.constantFrom(...type), text);
  const element = /^ARRAY<(.+)>$/.exec(type)?.[1];
  return element ? fc.array(SCALARS[element], { maxLength: 4 }) : SCALARS[type];
}

/** Records that are full, have nulls, or have keys missing, in the form that `decode` gives. */
function recordsOf(types) {
  const shaped = (gaps) =>
    fc.tuple(
      ...types.map((field) => {
        const empty = gaps.filter((gap) => gap !== null || field[0] !== "@fields");
        return fc.oneof(valuesOf(field), ...empty.map((gap) => fc.constant(gap)));
      }),
    );
  return fc
    .oneof(shaped([]), shaped([null]), shaped([null, undefined]), shaped(Array(9).fill(undefined)))
    .map((values) =>
      Object.fromEntries(
        types.flatMap(([name], i) => (values[i] === undefined ? [] : [[name, values[i]]])),
      ),
    );
}

const fieldLists = fc
  .record({
    types: fc.oneof(
      { weight: 9, arbitrary: fc.array(type, { minLength: 1, maxLength: 20, size: "max" }) },
      { weight: 1, arbitrary: fc.array(type, { minLength: 30, maxLength: 70, size: "max" }) },
    ),
    names: fc.shuffledSubarray([...AWKWARD_NAMES, "@fields"], { maxLength: 3 }),
  })
  .map(({ types, names }) =>
    types.map((each, i) => [names[i] ?? `f${i}`, names[i] === "@fields" ? "CBOR" : each]),
  );

/** The fields and policy of a random Definition, and some records for it. */
export const samples = fieldLists.chain((types) =>
  fc.record({
    types: fc.constant(types),
    policy: fc.constantFrom(undefined, "16", "32"),
    records: fc.array(recordsOf(types), { minLength: 1, maxLength: 5 }),
  }),
);

/** A function that damages a copy of some bytes. */
export const damage = fc
  .tuple(fc.array(fc.tuple(fc.nat(), fc.nat(255), fc.boolean()), { maxLength: 3 }), fc.nat())
  .map(([edits, cut]) => (bytes) => {
    const copy = bytes.slice();
    for (const [at, byte, early] of edits)
      copy[at % Math.min(copy.length, early ? 12 : Infinity)] = byte;
    return cut % 4 === 0 ? copy.subarray(0, (cut >> 2) % copy.length) : copy;
  });
