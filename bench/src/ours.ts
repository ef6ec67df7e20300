import { compress, inflate } from "@pilpack/compression";
import {
  define,
  type Definition,
  type DefinitionDocument,
  type FieldDocument,
} from "@pilpack/core";
import { pack, unpack } from "@pilpack/pac";
import { TARGET, type Codec } from "./peers/peer.js";
import type { Dataset, Row } from "./shapes/shape.js";

/** A Definition whose fields are known only at run time. */
export type AnyDefinition = Definition<Row, Row>;

/** The Definition document of a dataset. */
export function documentOf({ fields, adaptive }: Dataset): DefinitionDocument {
  const document = { definition: "bench", version: 0, fields: fields as FieldDocument[] };
  return adaptive ? { pil: 1, adaptive_integers: "16", ...document } : { pil: 0, ...document };
}

/** The Definition of a dataset, with the default options but for the type of wide integers. */
export function definitionOf(dataset: Dataset): AnyDefinition {
  const options = dataset.numbers ? ({ int64: "number", timestamps: "number" } as const) : {};
  return define(documentOf(dataset), options);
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

/** PACs in place of consecutive frames. */
export function pacs(definition: AnyDefinition): Codec {
  return {
    ...frames(definition),
    encodeAll: (records) => pack(definition, records),
    decodeAll: (bytes) => unpack(definition, bytes),
  };
}

/** Compressed PACs in place of consecutive frames. */
export function compressedPacs(definition: AnyDefinition): Codec {
  return {
    ...frames(definition),
    encodeAll: (records) => compress(pack(definition, records)),
    decodeAll: (bytes) => unpack(definition, inflate(bytes)),
  };
}
