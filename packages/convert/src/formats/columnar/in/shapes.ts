import type { ScalarName, TypeName } from "@pilpack/core";
import type { TextMeaning } from "@pilpack/core/forms";
import { Precision, Type } from "@uwdata/flechette";
import { ConvertError } from "../../../errors.js";
import { childrenOf, type FieldType, isBool8, isJson, isUuid } from "../types.js";

/** The values that a reader gives for a type. Any of them, at any depth, may be null. */
export type Shape =
  /** A value that the encoder takes for this type. Dates, decimals and the like are text already. */
  | { readonly kind: "plain"; readonly type: ScalarName; readonly means?: TextMeaning }
  /** Text. */
  | { readonly kind: "json" }
  /** An array. */
  | { readonly kind: "list"; readonly element: Shape }
  /** An array of its members' values. */
  | {
      readonly kind: "struct";
      readonly names: readonly string[];
      readonly members: readonly Shape[];
    }
  /** An array of pairs. */
  | { readonly kind: "map"; readonly key: Shape; readonly value: Shape };

/** By Arrow's unit. Seconds are turned into milliseconds. */
const TIMESTAMPS = ["TIMESTAMP_MS", "TIMESTAMP_MS", "TIMESTAMP_US", "TIMESTAMP_NS"] as const;

const plain = (type: ScalarName): Shape => ({ kind: "plain", type });
const meant = (means: TextMeaning): Shape => ({ kind: "plain", type: "STRING", means });

export function shapeOf(field: FieldType): Shape {
  const { type, metadata } = field;
  switch (type.typeId) {
    case Type.Bool:
      return plain("BOOL");
    case Type.Int:
      if (isBool8(field)) return plain("BOOL");
      return plain(`${type.signed ? "I" : "U"}${type.bitWidth}` as ScalarName);
    case Type.Float:
      return plain(type.precision === Precision.DOUBLE ? "F64" : "F32");
    case Type.Timestamp:
      if (type.timezone) return plain(TIMESTAMPS[type.unit]);
      return meant({ kind: "local_datetime", places: 3 * type.unit });
    case Type.Decimal: {
      const places = Math.max(0, type.scale);
      const precision = places + Math.max(0, type.precision - type.scale);
      return meant({ kind: "decimal", places, precision });
    }
    case Type.Date:
      return meant({ kind: "date", places: 0 });
    case Type.Time:
      return meant({ kind: "time", places: 3 * type.unit });
    case Type.Duration:
      return meant({ kind: "duration", places: 3 * type.unit });
    case Type.Interval:
      return meant({ kind: "interval", places: [0, 3, 9][type.unit]! });
    case Type.Null:
    case Type.Utf8:
    case Type.LargeUtf8:
    case Type.Utf8View:
      return isJson(field) ? { kind: "json" } : plain("STRING");
    case Type.FixedSizeBinary:
      return plain(isUuid(field) ? "UUID" : "BYTES");
    case Type.Binary:
    case Type.LargeBinary:
    case Type.BinaryView:
      return plain("BYTES");
    case Type.List:
    case Type.LargeList:
    case Type.FixedSizeList:
    case Type.ListView:
    case Type.LargeListView:
      return { kind: "list", element: shapeOf(type.children[0]) };
    case Type.Struct: {
      const names = type.children.map(({ name }) => name);
      return { kind: "struct", names, members: type.children.map(shapeOf) };
    }
    case Type.Map: {
      const [key, value] = childrenOf(type.children[0].type);
      return { kind: "map", key: shapeOf(key!), value: shapeOf(value!) };
    }
    case Type.Dictionary:
      return shapeOf({ type: type.dictionary, metadata });
    case Type.RunEndEncoded:
      return shapeOf(type.children[1]);
    default:
      throw unsupported("a union");
  }
}

/** The type of the one field that holds such values, as long as no list has a null. */
export function typeOf(shape: Shape): TypeName {
  if (shape.kind === "plain") return shape.type;
  if (shape.kind !== "list") return "CBOR";
  const { element } = shape;
  if (element.kind === "plain") return `ARRAY<${element.type}>`;
  return element.kind === "json" ? "ARRAY<CBOR>" : "CBOR";
}

export function unsupported(type: string): ConvertError {
  return new ConvertError("value", `no PIL type holds ${type}; leave the column out, or cast it`);
}
