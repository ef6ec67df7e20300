import { Buffer } from "node:buffer";
import { CborRef, define, PilError } from "@pilpack/core";
import { fromHex } from "../bytes.js";
import { CBOR_TOKENS } from "../cbor-tokens.js";
import { codecsOf } from "../codecs.js";
import { CASES } from "../fixtures.js";
import { probeFrame } from "../frame-invariants.js";
import { attempt, hold, outcomeOf, holdOffsetInside, same } from "../invariants.js";
import type { Target } from "../target.js";

const codecs = codecsOf(
  define({
    pil: 0,
    definition: "cbor",
    version: 0,
    fields: [
      { name: "a", type: "CBOR" },
      { name: "@fields", type: "CBOR" },
    ],
  }),
);

const [IN_FIELD, IN_DYNAMIC] = [0xc0, 0x30];

/** A frame whose one value is `item`. */
function framed(mask: number, item: Uint8Array): Uint8Array {
  return Buffer.concat([Uint8Array.of(mask, item.length, item.length >> 8), item]);
}

/** The children of an item are valid by themselves, all the way down. */
function walk(item: CborRef): void {
  for (const child of item.items()) {
    hold(child.bytes.length < item.bytes.length, "a child is shorter than its parent", item);
    walk(CborRef.from(child.bytes));
  }
}

function probe(input: Uint8Array): string {
  const item = attempt(() => CborRef.from(input));
  holdOffsetInside(item, input);
  const inFrame = probeFrame(framed(IN_FIELD, input), codecs);
  same("an item has one verdict alone and in a frame", outcomeOf(item), inFrame);
  if (item instanceof PilError) return item.code;

  walk(item);
  const value = item.value();
  same("a value encodes to the same value", CborRef.of(value).value(), value);
  if (item.kind === "map") probeFrame(framed(IN_DYNAMIC, input), codecs);
  return inFrame;
}

const items = CASES.flatMap(({ id, bytes = "" }) => {
  const isOneItem = /^frames\/(cbor|dynamic-fields|reference\/one-cbor)/.test(id);
  if (isOneItem && bytes.startsWith("c0")) return { name: id, bytes: fromHex(bytes).subarray(3) };
  return id.startsWith("definitions/") && bytes ? { name: id, bytes: fromHex(bytes) } : [];
});

/** The CBOR scanner, and what is built on the items that it accepts. */
export const target: Target = {
  seeds: items.filter(({ bytes }) => bytes.length < 300).map((item) => ({ ...item, probe })),
  tokens: CBOR_TOKENS,
};
