import { define, type Definition } from "@pilpack/core";
import { TARGET, type Codec } from "./peers/peer.js";
import type { Dataset, Row } from "./shapes/shape.js";

/** A Definition whose fields are known only at run time. */
export type AnyDefinition = Definition<Row, Row>;

/** The Definition document of a dataset. */
export function documentOf({ fields, adaptive }: Dataset): Parameters<typeof define>[0] {
  const integers = adaptive ? { pil: 1, adaptive_integers: "16" } : { pil: 0 };
  return { ...integers, definition: "bench", version: 0, fields } as Parameters<typeof define>[0];
}

/** The Definition of a dataset, with the default options but for the type of wide integers. */
export function definitionOf(dataset: Dataset): AnyDefinition {
  const options = dataset.numbers ? ({ int64: "number", timestamps: "number" } as const) : {};
  return define(documentOf(dataset), options) as AnyDefinition;
}

/** Frames, behind the same one wrapper for each call that the peers have. */
export function frames(definition: AnyDefinition): Codec {
  return {
    encode: (record) => definition.encode(record),
    encodeInto: (record) => definition.encodeInto(record, TARGET, 0),
    decode: (bytes) => definition.decode(bytes),
    encodeAll: (records) => definition.encodeAll(records),
    decodeAll: (bytes) => definition.decodeAll(bytes),
  };
}
