import type { ScalarName } from "@pilpack/core";
import type { ParquetWriter } from "hyparquet-writer";
import type { OutColumn } from "../columnar/out/batches.js";

type SchemaElement = ParquetWriter["schema"][number];
type Leaf = Omit<SchemaElement, "name">;

const TEXT: Leaf = { type: "BYTE_ARRAY", converted_type: "UTF8", logical_type: { type: "STRING" } };

/** With the older annotation alone, since the library writes the newer in a form that others refuse. */
function integer(bitWidth: 8 | 16 | 32 | 64, isSigned: boolean): Leaf {
  return {
    type: bitWidth === 64 ? "INT64" : "INT32",
    converted_type: `${isSigned ? "" : "U"}INT_${bitWidth}`,
  };
}

function timestamp(unit: "MILLIS" | "MICROS"): Leaf {
  const logical_type = { type: "TIMESTAMP", isAdjustedToUTC: true, unit } as const;
  return { type: "INT64", converted_type: `TIMESTAMP_${unit}`, logical_type };
}

/** Spark refuses a file that has Parquet's own UUID or nanoseconds, so those are text and integers. */
export const LEAVES: Record<ScalarName, Leaf> = {
  BOOL: { type: "BOOLEAN" },
  U8: integer(8, false),
  U16: integer(16, false),
  U32: integer(32, false),
  U64: integer(64, false),
  I8: integer(8, true),
  I16: integer(16, true),
  I32: { type: "INT32" },
  I64: { type: "INT64" },
  F32: { type: "FLOAT" },
  F64: { type: "DOUBLE" },
  UUID: TEXT,
  TIMESTAMP_MS: timestamp("MILLIS"),
  TIMESTAMP_US: timestamp("MICROS"),
  TIMESTAMP_NS: { type: "INT64" },
  REF16: integer(16, false),
  STRING: TEXT,
  BYTES: { type: "BYTE_ARRAY" },
  CBOR: { type: "BYTE_ARRAY", converted_type: "JSON", logical_type: { type: "JSON" } },
};

/** The Parquet schema of some columns. */
export function schemaOf(columns: readonly OutColumn[]): SchemaElement[] {
  const elements = columns.flatMap(({ name, field: { scalar, isArray } }): SchemaElement[] => {
    const outer = { name, repetition_type: "OPTIONAL" } as const;
    if (!isArray) return [{ ...outer, ...LEAVES[scalar] }];
    return [
      { ...outer, converted_type: "LIST", logical_type: { type: "LIST" }, num_children: 1 },
      { name: "list", repetition_type: "REPEATED", num_children: 1 },
      { name: "element", repetition_type: "OPTIONAL", ...LEAVES[scalar] },
    ];
  });
  return [{ name: "schema", num_children: columns.length }, ...elements];
}
