import { expect, test } from "vitest";
import { define } from "../define.js";
import { explainCbor } from "./cbor.js";
import { explain } from "./explain.js";
import { parsePastedBytes } from "./pasted.js";

const leavesOf = (parts) =>
  parts.flatMap((part) => (part.children ? leavesOf(part.children) : part));
const told = ({ parts }) =>
  leavesOf(parts)
    .filter(({ bits }) => !bits)
    .map(({ label, meaning, isFaulty }) => `${label}: ${isFaulty ? "fault" : meaning}`);

function frame(types, hex) {
  const fields = types.map((type, at) => ({ name: "ab"[at], type }));
  return explain(define({ pil: 0, definition: "d", version: 0, fields }), parsePastedBytes(hex));
}

test("a decreasing End Offset is a part, and says what is wrong with it", () => {
  expect(told(frame(["STRING", "STRING"], "F0 0200 0100 4142"))).toEqual([
    "a end: ends at 2: 2 bytes",
    "b end: fault",
  ]);
});

test("the sound parts of a broken array keep their explanation", () => {
  expect(told(frame(["ARRAY<STRING>"], "C0 0800 0200 0200 0100 4142")).slice(1)).toEqual([
    "count: 2",
    "[0] end: ends at 2",
    "[1] end: fault",
    '[0]: "AB"',
  ]);
  expect(told(frame(["ARRAY<U8>"], "C0 0400 0300 0708")).slice(1)).toEqual([
    "count: 3",
    "[0]: 7",
    "[1]: 8",
  ]);
});

test("so do those of broken CBOR", () => {
  expect(told(frame(["CBOR"], "C0 0400 83 01 61FF")).slice(1)).toEqual([
    "head: array of 3 items",
    "[0]: 1",
    "[1]: fault",
  ]);
  expect(told(explainCbor(Uint8Array.of(1, 2)))).toEqual(["item: 1", "rest: fault"]);
});

test("an item on its own tells keys from values, and has a string's whole text", () => {
  const text = "x".repeat(200);
  const { parts, fault } = explainCbor(Uint8Array.of(0xa1, 1, 0x78, 200, ...Buffer.from(text)));
  expect(fault).toBeUndefined();
  expect(parts[0].children).toMatchObject([
    { kind: "head" },
    { kind: "key" },
    { kind: "value", text },
  ]);
});

test("no damage to an item makes a part leave its parent", () => {
  const item = parsePastedBytes("A2 6161 9F 01 C1 02 FF 6162 7F 6178 FF");
  const check = ({ start, end, children = [] }) => {
    for (const child of children) {
      expect(start <= child.start && child.end <= end).toBe(true);
      check(child);
    }
  };
  for (const at of item.keys())
    for (let byte = 0; byte < 256; byte++) check(explainCbor(item.with(at, byte)).parts[0]);
});
