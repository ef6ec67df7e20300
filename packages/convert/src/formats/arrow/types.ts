import type { ScalarName } from "@pilpack/core";
import { type DataType, type Field, Precision, Type } from "@uwdata/flechette";
import { LOCAL_TIME, plain, type Shape, unsupported } from "../columnar/in/shapes.js";
import type { Metadata } from "../columnar/metadata.js";
import { EXTENSION } from "./flechette.js";

/** A field, or the entries of its dictionary. */
export interface FieldType {
  type: DataType;
  metadata?: Metadata | null | undefined;
}

/** By Arrow's unit. Seconds are turned into milliseconds. */
const TIMESTAMPS = ["TIMESTAMP_MS", "TIMESTAMP_MS", "TIMESTAMP_US", "TIMESTAMP_NS"] as const;

/** What a field holds, as `valuesOf` gives it. */
export function shapeOf({ type, metadata }: FieldType): Shape {
  switch (type.typeId) {
    case Type.Bool:
      return plain("BOOL");
    case Type.Int:
      if (isBool8({ type, metadata })) return plain("BOOL");
      return plain(`${type.signed ? "I" : "U"}${type.bitWidth}` as ScalarName);
    case Type.Float:
      return plain(type.precision === Precision.DOUBLE ? "F64" : "F32");
    case Type.Timestamp:
      return type.timezone ? plain(TIMESTAMPS[type.unit]) : LOCAL_TIME;
    case Type.Decimal:
      return { kind: "decimal" };
    case Type.Utf8:
    case Type.LargeUtf8:
    case Type.Utf8View:
      return metadata?.get(EXTENSION) === "arrow.json" ? { kind: "json" } : plain("STRING");
    case Type.Null:
    case Type.Date:
    case Type.Time:
    case Type.Duration:
    case Type.Interval:
      return plain("STRING");
    case Type.FixedSizeBinary:
      return plain(isUuid({ type, metadata }) ? "UUID" : "BYTES");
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

export function childrenOf(type: DataType): readonly Field[] {
  return "children" in type ? type.children : [];
}

export function isBool8({ type, metadata }: FieldType): boolean {
  return type.typeId === Type.Int && metadata?.get(EXTENSION) === "arrow.bool8";
}

export function isUuid({ type, metadata }: FieldType): boolean {
  const fits = type.typeId === Type.FixedSizeBinary && type.stride === 16;
  return fits && metadata?.get(EXTENSION) === "arrow.uuid";
}
