// `--against` copies this file beside another checkout's packages, so it imports only those.
import { define, type Definition, type FieldDocument } from "@pilpack/core";
import { pack, readColumns, unpack } from "@pilpack/pac";
import type { Dataset, Row } from "../data/dataset.js";
import type { Codec } from "../peers/codec.js";

/** Our calls, each behind the one wrapper that a peer's call has too. */
export interface Ours extends Codec {
  /** PACs in place of consecutive frames. */
  pacs: Pick<Codec, "encodeAll" | "decodeAll">;
  viewOf: (field: string) => (frame: Uint8Array) => unknown;
  columnOf: (field: string) => (pac: Uint8Array) => ArrayLike<number>;
}

/** A Definition with the default options, but for 64-bit integers that the data has as numbers. */
export function definitionOf(dataset: Dataset): Definition<Row, Row> {
  const fields = dataset.fields.map(({ name, type, values }) => ({
    name,
    type,
    ...(values && { values }),
  }));
  return define(
    { pil: 0, definition: "bench", version: 0, fields: fields as FieldDocument[] },
    dataset.fields.some(({ isBigint }) => isBigint) ? {} : { int64: "number" },
  );
}

export function codecFor(dataset: Dataset, target: Uint8Array): Ours {
  const definition = definitionOf(dataset);
  return {
    encode: (record) => definition.encode(record),
    encodeInto: (record) => definition.encodeInto(record, target, 0),
    decode: (bytes) => definition.decode(bytes),
    encodeAll: (records) => definition.encodeAll(records),
    decodeAll: (bytes) => definition.decodeAll(bytes),
    pacs: {
      encodeAll: (records) => pack(definition, records),
      decodeAll: (bytes) => unpack(definition, bytes),
    },
    viewOf: (field) => (frame) => definition.view(frame).get(field),
    columnOf: (field) => (pac) =>
      readColumns(definition, pac, [field])[field]!.values as ArrayLike<number>,
  };
}
