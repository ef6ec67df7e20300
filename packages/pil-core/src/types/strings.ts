import { copyBytes, copyOf, isBytes } from "../bytes/bytes.js";
import type { Sink } from "../bytes/sink.js";
import { mismatch } from "../errors/mismatch.js";
import { BOX_COST, copyCost, LIST_COST, OBJECT_COST } from "../record/costs.js";
import { tagOf } from "../record/objects.js";
import { checkText, readText } from "../text/read.js";
import { writeText } from "../text/write.js";
import { valueType } from "./value-type.js";

/** Text that is written out in full even where the field's dictionary holds it. */
export class Literal {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  /** Identifies a Literal from any copy of this package. */
  get [Symbol.toStringTag](): "Literal" {
    return "Literal";
  }
}

/** Marks text to be written as an OFFSET string, never as a dictionary ID. */
export function literal(text: string): Literal {
  return new Literal(text);
}

function textOf(value: unknown): string {
  const text = tagOf(value) === "Literal" ? (value as Literal).text : value;
  if (typeof text !== "string") throw mismatch("a string", value);
  return text;
}

/** Section 2's STRING, in its OFFSET form. */
export const STRING = valueType({
  cost: BOX_COST,
  read: readText,
  check: checkText,
  write: (sink, at, value) =>
    writeText(sink, at, typeof value === "string" ? value : textOf(value)),
});

/** The OFFSET form of a mapped STRING under `exact`. */
export const LITERAL = valueType({
  ...STRING,
  cost: LIST_COST,
  read: (source, start, end) => literal(readText(source, start, end)),
});

/** Writes bytes as they are, and returns their end. */
export function writeBytes(sink: Sink, at: number, value: unknown): number {
  if (!isBytes(value)) throw mismatch("a Uint8Array", value);
  sink.reserve(at + value.length);
  return copyBytes(value, 0, value.length, sink.bytes, at);
}

/** Section 2's BYTES. */
export const BYTES = valueType({
  cost: OBJECT_COST,
  mutable: true,
  read(source, start, end) {
    source.spend(copyCost(end - start));
    return copyOf(source.bytes, start, end);
  },
  write: writeBytes,
});
