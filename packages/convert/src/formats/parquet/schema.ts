import type { ScalarName } from "@pilpack/core";
import { FORMS } from "@pilpack/core/forms";
import type { ParquetWriter } from "hyparquet-writer";
import type { OutColumn } from "../columnar/out/batches.js";

type SchemaElement = ParquetWriter["schema"][number];
type Leaf = Omit<SchemaElement, "name">;

const TEXT: Leaf = { type: "BYTE_ARRAY", converted_type: "UTF8", logical_type: { type: "STRING" } };

/** With the older annotation alone, since the library writes the newer in a form that others refuse. */
function integer(bitWidth: 8 | 16 | 32 | 64, isSigned: boolean): Leaf {
  const type = bitWidth === 64 ? "INT64" : "INT32";
  return isSigned && bitWidth >= 32
    ? { type }
    : { type, converted_type: `${isSigned ? "" : "U"}INT_${bitWidth}` };
}

function timestamp(unit: "MILLIS" | "MICROS"): Leaf {
  const logical_type = { type: "TIMESTAMP", isAdjustedToUTC: true, unit } as const;
  return { type: "INT64", converted_type: `TIMESTAMP_${unit}`, logical_type };
}

/** Spark refuses a file that has Parquet's own UUID or nanoseconds, so those are text and integers. */
export function leafOf(scalar: ScalarName): Leaf {
  const form = FORMS[scalar];
  switch (form.kind) {
    case "boolean":
      return { type: "BOOLEAN" };
    case "integer":
      return integer(form.bits, form.isSigned);
    case "float":
      return { type: form.bits === 32 ? "FLOAT" : "DOUBLE" };
    case "time":
      return form.digits === 9
        ? { type: "INT64" }
        : timestamp(form.digits === 3 ? "MILLIS" : "MICROS");
    case "uuid":
    case "text":
      return TEXT;
    case "bytes":
      return { type: "BYTE_ARRAY" };
    case "cbor":
      return { type: "BYTE_ARRAY", converted_type: "JSON", logical_type: { type: "JSON" } };
  }
}

/** The Parquet schema of some columns. */
export function schemaOf(columns: readonly OutColumn[]): SchemaElement[] {
  const elements = columns.flatMap(({ name, field: { scalar, isArray } }): SchemaElement[] => {
    const outer = { name, repetition_type: "OPTIONAL" } as const;
    if (!isArray) return [{ ...outer, ...leafOf(scalar) }];
    return [
      { ...outer, converted_type: "LIST", logical_type: { type: "LIST" }, num_children: 1 },
      { name: "list", repetition_type: "REPEATED", num_children: 1 },
      { name: "element", repetition_type: "OPTIONAL", ...leafOf(scalar) },
    ];
  });
  return [{ name: "schema", num_children: columns.length }, ...elements];
}
