import { forAll, outcomeOf, unhex } from "@pilpack/testing";
import { expect, test } from "vitest";
import { damage, samples } from "../testing/arbitraries.js";
import { definitionOf, single } from "../testing/examples.js";
import { explain } from "./explain.js";

const leaves = (parts) => parts.flatMap((part) => (part.children ? leaves(part.children) : part));
const lines = ({ parts }) => leaves(parts).map(({ label, meaning }) => `${label}: ${meaning}`);

/** The bit at which the leaves end, or -1 if they leave a gap or overlap. */
function coveredBits(parts) {
  return leaves(parts).reduce((next, { start, end, bits }) => {
    if (next !== 8 * start + (bits?.offset ?? 0)) return -1;
    return bits ? next + bits.count : 8 * end;
  }, 0);
}

test("the parts cover every bit exactly once", () => {
  forAll([samples], ({ types, policy, records }) => {
    const definition = definitionOf(types, {}, policy);
    const frames = definition.encodeAll(records);
    const { parts, fault } = explain(definition, frames);
    expect([parts.length, fault, coveredBits(parts)]).toEqual([
      records.length,
      undefined,
      8 * frames.length,
    ]);
  });
});

test("its fault is the decoder's", () => {
  forAll(
    [samples, damage],
    ({ types, policy, records }, spoil) => {
      const definition = definitionOf(types, {}, policy);
      const frames = spoil(definition.encodeAll(records));
      const { parts, fault } = explain(definition, frames);
      expect(fault?.message).toBe(outcomeOf(() => definition.decodeAll(frames)).refusal?.[2]);
      expect(leaves(parts).every(({ end }) => end <= frames.length)).toBe(true);
    },
    600,
  );
});

const payments = definitionOf(
  { state: ["pending", "authorized"], n: "U32", note: "STRING" },
  {},
  "32",
);

test("each part says what it means", () => {
  expect(lines(explain(payments, unhex("ac 40 01 0001 0200 4f4b")))).toEqual([
    "state: DIRECT: a dictionary ID",
    "n: DIRECT",
    "note: OFFSET",
    "padding: unused bits, which must be zero",
    "n: stored in 2 bytes",
    "padding: unused bits, which must be zero",
    'state: ID 1: "authorized"',
    "n: 256",
    "note end: ends at 2: 2 bytes",
    'note: "OK"',
  ]);
});

test("what was read before a fault stays", () => {
  const explanation = explain(payments, unhex("8c 01 0200 4f"));
  expect(lines(explanation).slice(-2)).toEqual([
    'state: ID 1: "authorized"',
    "note end: ends at 2: 2 bytes",
  ]);
  expect(explanation.fault).toMatchObject({ kind: "truncated", offset: 5 });
});

test.each([
  ["ARRAY<STRING>", Array(5000).fill("a")],
  ["CBOR", Array(50).fill(Array(50).fill({ a: 1 }))],
])("a huge %s is covered by few parts", (type, x) => {
  const frame = single(type).encode({ x });
  const { parts } = explain(single(type), frame);
  expect(coveredBits(parts)).toBe(8 * frame.length);
  expect(leaves(parts).length).toBeLessThan(300);
});
