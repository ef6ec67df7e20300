import { define, literal } from "@pilpack/core";
import { forAll } from "@pilpack/testing";
import fc from "fast-check";

/** A Definition from `{ name: type }`, where a list in place of a type is a dictionary. */
export function definitionOf(types, options, policy) {
  const fields = Object.entries(types).map(([name, type]) =>
    Array.isArray(type) ? { name, type: "STRING", values: type } : { name, type },
  );
  const pil = policy ? 1 : 0;
  return define(
    { pil, definition: "test", version: 0, adaptive_integers: policy, fields },
    { codegen: true, ...options },
  );
}

/** Few values of each type, so that fields often turn out to be common. */
const KINDS = [
  ["BOOL", [true, false]],
  ["I16", [-1, 300]],
  ["U32", [200, 2 ** 31, 40_000]],
  ["I64", [-5n, 2n ** 40n]],
  ["U64", [2n ** 32n - 1n, 2n ** 64n - 1n]],
  ["F32", [0.5, NaN]],
  ["F64", [-0, 0]],
  ["UUID", ["0190b5a2-7c3e-7abc-8def-0123456789ab"]],
  ["STRING", ["", "été", "x".repeat(40), "y".repeat(33_000)]],
  [
    ["a", "b"],
    ["b", literal("b"), literal("c")],
  ],
  ["BYTES", [Uint8Array.of(1), new Uint8Array(50)]],
  ["ARRAY<U8>", [[], [1, 2]]],
];

const column = (count) =>
  fc.constantFrom(...KINDS).chain(([type, values]) => {
    const value = fc.constantFrom(...values, null, undefined);
    const varied = fc.array(value, { minLength: count, maxLength: count });
    return fc.tuple(
      fc.constant(type),
      fc.oneof(
        varied,
        value.map((each) => Array(count).fill(each)),
      ),
    );
  });

/** A Definition that decodes exactly, and records for it. */
export const samples = fc
  .oneof(fc.nat(3), fc.nat(24))
  .chain((count) =>
    fc.tuple(
      fc.array(column(count), { minLength: 1, maxLength: 20, size: "max" }),
      fc.constantFrom(undefined, "16", "32"),
      fc.boolean(),
    ),
  )
  .map(([columns, policy, codegen]) => ({
    definition: definitionOf(
      Object.fromEntries(columns.map(([type], i) => [`f${i}`, type])),
      { exact: true, codegen },
      policy,
    ),
    records: columns[0][1].map((_, row) =>
      Object.fromEntries(
        columns.flatMap(([, values], i) =>
          values[row] === undefined ? [] : [[`f${i}`, values[row]]],
        ),
      ),
    ),
  }));

/** Checks a property on the same samples every time. */
export const forSamples = (predicate, numRuns = 300) => forAll([samples], predicate, numRuns);
