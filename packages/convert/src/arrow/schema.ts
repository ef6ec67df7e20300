import type { Definition, ScalarName } from "@pilpack/core";
import * as arrow from "@uwdata/flechette";
import { definitionEntry } from "../columnar/metadata.js";
import type { OutColumn } from "../columnar/out/batches.js";
import { EXTENSION, type Schema } from "./flechette.js";

const { MILLISECOND, MICROSECOND, NANOSECOND } = arrow.TimeUnit;

const TYPES: Record<ScalarName, [type: arrow.DataType, extension?: string]> = {
  BOOL: [arrow.bool()],
  U8: [arrow.uint8()],
  U16: [arrow.uint16()],
  U32: [arrow.uint32()],
  U64: [arrow.uint64()],
  I8: [arrow.int8()],
  I16: [arrow.int16()],
  I32: [arrow.int32()],
  I64: [arrow.int64()],
  F32: [arrow.float32()],
  F64: [arrow.float64()],
  UUID: [arrow.fixedSizeBinary(16), "arrow.uuid"],
  TIMESTAMP_MS: [arrow.timestamp(MILLISECOND, "UTC")],
  TIMESTAMP_US: [arrow.timestamp(MICROSECOND, "UTC")],
  TIMESTAMP_NS: [arrow.timestamp(NANOSECOND, "UTC")],
  REF16: [arrow.uint16()],
  STRING: [arrow.utf8()],
  BYTES: [arrow.binary()],
  CBOR: [arrow.utf8(), "arrow.json"],
};

/** The Arrow schema of some columns. A dictionary's ID is the number of its column. */
export function schemaOf(definition: Definition, columns: readonly OutColumn[]): Schema {
  const fields = columns.map(({ name, field: { values, isArray, scalar } }, id) => {
    if (values) return arrow.field(name, arrow.dictionary(arrow.utf8(), arrow.int32(), false, id));
    if (isArray) return arrow.field(name, arrow.list(scalarField("item", scalar)));
    return scalarField(name, scalar);
  });
  return { fields, metadata: new Map([definitionEntry(definition)]) };
}

function scalarField(name: string, scalar: ScalarName): arrow.Field {
  const [type, extension] = TYPES[scalar];
  if (!extension) return arrow.field(name, type);
  const metadata = new Map([
    [EXTENSION, extension],
    ["ARROW:extension:metadata", ""],
  ]);
  return arrow.field(name, type, true, metadata);
}
