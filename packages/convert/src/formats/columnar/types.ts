import { type DataType, type Field, field, Type } from "@uwdata/flechette";
import type { Metadata } from "./metadata.js";

// A column's type is an Arrow field, in Parquet too.

/** A field, or the entries of its dictionary. */
export interface FieldType {
  type: DataType;
  metadata?: Metadata | null | undefined;
}

/** The two formats of columns. */
export type ColumnFormat = "arrow" | "parquet";

/** The keys of a field's metadata that name its extension type, and hold that type's settings. */
const EXTENSION = "ARROW:extension:name";
export const EXTENSION_SETTINGS = "ARROW:extension:metadata";
export const [UUID, JSON_TEXT] = ["arrow.uuid", "arrow.json"];

/** The key that marks what Arrow has no type for: Parquet's `int96`, its time of day in `utc`, and bytes such as `geometry`. */
const IN_PARQUET = "pilpack.parquet";

export function childrenOf(type: DataType): readonly Field[] {
  return "children" in type ? type.children : [];
}

/** The same field with other children. */
export function withChildren(field: Field, change: (child: Field, at: number) => Field): Field {
  const children = childrenOf(field.type).map(change);
  return children.length > 0 ? { ...field, type: { ...field.type, children } as DataType } : field;
}

export function extended(field: Field, extension: string, settings = ""): Field {
  const metadata = new Map([
    [EXTENSION, extension],
    [EXTENSION_SETTINGS, settings],
  ]);
  return { ...field, metadata };
}

export function extensionOf({ metadata }: FieldType): string | undefined {
  return metadata?.get(EXTENSION);
}

export function markOf({ metadata }: FieldType): string | undefined {
  return metadata?.get(IN_PARQUET);
}

/** A field with no name, and with such a mark. */
export function fieldOf(type: DataType, mark?: string): Field {
  return field("", type, true, mark ? new Map([[IN_PARQUET, mark]]) : undefined);
}

export function isAmong({ typeId }: DataType, ...ids: number[]): boolean {
  return ids.includes(typeId);
}

export function isUtf8(type: DataType): boolean {
  return isAmong(type, Type.Utf8, Type.LargeUtf8, Type.Utf8View);
}

export function isBinary(type: DataType): boolean {
  return isAmong(type, Type.Binary, Type.LargeBinary, Type.BinaryView);
}

export function isList(type: DataType): boolean {
  return isAmong(
    type,
    Type.List,
    Type.LargeList,
    Type.FixedSizeList,
    Type.ListView,
    Type.LargeListView,
  );
}

export function isJson({ type, metadata }: FieldType): boolean {
  return isUtf8(type) && metadata?.get(EXTENSION) === JSON_TEXT;
}

export function isBool8({ type, metadata }: FieldType): boolean {
  const fits = type.typeId === Type.Int && type.bitWidth === 8;
  return fits && metadata?.get(EXTENSION) === "arrow.bool8";
}

export function isUuid({ type, metadata }: FieldType): boolean {
  const fits = type.typeId === Type.FixedSizeBinary && type.stride === 16;
  return fits && metadata?.get(EXTENSION) === UUID;
}

export function isInt96({ metadata }: FieldType): boolean {
  return metadata?.get(IN_PARQUET) === "int96";
}

/** The member of a struct that some keys lead to. */
export function memberAt(field: Field, keys: readonly string[]): Field | undefined {
  return keys.reduce<Field | undefined>(
    (outer, key) => outer && childrenOf(outer.type).find(({ name }) => name === key),
    field,
  );
}
