import { type Field, Precision, Type } from "@uwdata/flechette";
import type { ParquetWriter } from "hyparquet-writer";
import { messageWriter, withIds, writeSchema } from "../arrow/schema.js";
import { toBase64 } from "../columnar/metadata.js";
import { ColumnRefusal } from "../columnar/out/vector.js";
import { textOfType } from "../columnar/type-text.js";
import {
  childrenOf,
  markOf,
  isBinary,
  isInt96,
  isJson,
  isList,
  isUuid,
} from "../columnar/types.js";

type SchemaElement = ParquetWriter["schema"][number];
export type Leaf = Omit<SchemaElement, "name">;

/** The key under which a file has the Arrow types of its columns. */
export const ARROW_SCHEMA = "ARROW:schema";

/** By Arrow's unit. No type has seconds by the time that it is written. */
const UNITS = ["MILLIS", "MILLIS", "MICROS", "NANOS"] as const;

/** The types that Parquet's own schema cannot state. */
const ONLY_IN_ARROW =
  /\b(?:dictionary|large_\w+|\w+_view|fixed_list|duration|extension|sorted|decimal(?:32|64|256)|timestamp\(\w+, (?!UTC\)))/;

const fixed = (type_length: number): Leaf => ({ type: "FIXED_LEN_BYTE_ARRAY", type_length });

/** How values of a type with no children are stored. */
export function leafOf(field: Field): Leaf {
  const { type } = field;
  switch (type.typeId) {
    case Type.Null:
      return { type: "INT32", logical_type: { type: "NULL" } };
    case Type.Bool:
      return { type: "BOOLEAN" };
    case Type.Int: {
      // With the older annotation alone, since the library writes the newer in a form that others refuse.
      const leaf = { type: type.bitWidth === 64 ? "INT64" : "INT32" } as const;
      if (type.signed && type.bitWidth >= 32) return leaf;
      return { ...leaf, converted_type: `${type.signed ? "" : "U"}INT_${type.bitWidth}` };
    }
    case Type.Float:
      if (type.precision === Precision.HALF)
        return { ...fixed(2), logical_type: { type: "FLOAT16" } };
      return { type: type.precision === Precision.SINGLE ? "FLOAT" : "DOUBLE" };
    case Type.Decimal: {
      const { precision, scale } = type;
      if (scale < 0 || scale > precision)
        throw new ColumnRefusal(`Parquet has no ${textOfType(field)}`, field.name);
      const leaf: Leaf =
        precision > 18
          ? fixed(precision > 38 ? 32 : 16)
          : { type: precision > 9 ? "INT64" : "INT32" };
      return {
        ...leaf,
        converted_type: "DECIMAL",
        precision,
        scale,
        logical_type: { type: "DECIMAL", precision, scale },
      };
    }
    case Type.Date:
      return { type: "INT32", converted_type: "DATE", logical_type: { type: "DATE" } };
    case Type.Time: {
      const isAdjustedToUTC = markOf(field) !== undefined;
      return {
        type: `INT${type.bitWidth}`,
        logical_type: { type: "TIME", isAdjustedToUTC, unit: UNITS[type.unit] },
      };
    }
    case Type.Timestamp: {
      if (isInt96(field)) return { type: "INT96" };
      const [unit, isAdjustedToUTC] = [UNITS[type.unit], !!type.timezone];
      return {
        type: "INT64",
        ...(isAdjustedToUTC && unit !== "NANOS" && { converted_type: `TIMESTAMP_${unit}` }),
        logical_type: { type: "TIMESTAMP", isAdjustedToUTC, unit },
      };
    }
    case Type.Duration:
      return { type: "INT64" };
    case Type.Interval:
      return { ...fixed(12), converted_type: "INTERVAL" };
    case Type.FixedSizeBinary:
      if (type.stride === 0)
        throw new ColumnRefusal(`Parquet has no ${textOfType(field)}`, field.name);
      return { ...fixed(type.stride), ...(isUuid(field) && { logical_type: { type: "UUID" } }) };
    case Type.Struct:
      throw new ColumnRefusal("Parquet has no struct without members", field.name);
    default:
      if (isBinary(type)) return { type: "BYTE_ARRAY" };
      return isJson(field)
        ? { type: "BYTE_ARRAY", converted_type: "JSON", logical_type: { type: "JSON" } }
        : { type: "BYTE_ARRAY", converted_type: "UTF8", logical_type: { type: "STRING" } };
  }
}

/** The names that lead from a field to each of its children. */
export function stepsOf({ type }: Field): [steps: string[], child: Field][] {
  if (isList(type)) return [[["list", "element"], childrenOf(type)[0]!]];
  if (type.typeId === Type.Map) return [[["key_value"], type.children[0]]];
  return childrenOf(type).map((child) => [[child.name], child]);
}

function elementsOf(field: Field, name: string): SchemaElement[] {
  const { type, nullable } = field;
  const outer = { name, repetition_type: nullable ? "OPTIONAL" : "REQUIRED" } as const;
  const children = childrenOf(type.typeId === Type.Map ? type.children[0].type : type);
  if (children.length === 0) return [{ ...outer, ...leafOf(field) }];
  const inner = children.flatMap((child) =>
    elementsOf(child, isList(type) ? "element" : child.name),
  );
  if (type.typeId === Type.Struct) return [{ ...outer, num_children: children.length }, ...inner];
  const [kind, group] = isList(type)
    ? (["LIST", "list"] as const)
    : (["MAP", "key_value"] as const);
  return [
    { ...outer, converted_type: kind, logical_type: { type: kind }, num_children: 1 },
    { name: group, repetition_type: "REPEATED", num_children: children.length },
    ...inner,
  ];
}

/** The Parquet schema of some columns. */
export function schemaOf(fields: readonly Field[]): SchemaElement[] {
  return [
    { name: "schema", num_children: fields.length },
    ...fields.flatMap((field) => elementsOf(field, field.name)),
  ];
}

/** The entry of a file's metadata that has their Arrow types, if those say more. */
export function arrowEntries(fields: readonly Field[]): [string, string][] {
  if (!fields.some((field) => ONLY_IN_ARROW.test(textOfType(field)))) return [];
  const [builder, take] = messageWriter();
  writeSchema(builder, { fields: withIds(fields) });
  return [[ARROW_SCHEMA, toBase64(take())]];
}
