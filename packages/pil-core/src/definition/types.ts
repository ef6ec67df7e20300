/** Section 2's scalar types, each with the bytes that a value takes, or 0 if that varies. */
export const WIDTHS = {
  BOOL: 1,
  U8: 1,
  U16: 2,
  U32: 4,
  U64: 8,
  I8: 1,
  I16: 2,
  I32: 4,
  I64: 8,
  F32: 4,
  F64: 8,
  UUID: 16,
  TIMESTAMP_MS: 8,
  TIMESTAMP_US: 8,
  TIMESTAMP_NS: 8,
  REF16: 2,
  STRING: 0,
  BYTES: 0,
  CBOR: 0,
} as const;

/** The ticks in a millisecond, for each type that is a timestamp. */
export const TICKS_PER_MS: Partial<Record<string, bigint>> = {
  TIMESTAMP_MS: 1n,
  TIMESTAMP_US: 1_000n,
  TIMESTAMP_NS: 1_000_000n,
};

/** The name of a type that is not an array. */
export type ScalarName = keyof typeof WIDTHS;

/** The name of a field's type. */
export type TypeName = ScalarName | `ARRAY<${ScalarName}>`;

/** The name of the field that holds dynamic attributes. */
export const DYNAMIC = "@fields";

/** The type of a field's values, or of its elements if it is an array. Undefined if unknown. */
export function scalarOf(type: string): ScalarName | undefined {
  const name = /^ARRAY<(\w+)>$/.exec(type)?.[1] ?? type;
  return Object.hasOwn(WIDTHS, name) ? (name as ScalarName) : undefined;
}

/** The type of a dictionary's IDs. No engine holds the 2³² entries that would need U64. */
export function idType(entries: readonly string[]): "U8" | "U16" | "U32" {
  return entries.length <= 0x100 ? "U8" : entries.length <= 0x10000 ? "U16" : "U32";
}
