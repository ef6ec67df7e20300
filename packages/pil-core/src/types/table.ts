import { cborType } from "../cbor/type.js";
import type { Settings } from "../definition/options.js";
import { int64Type, timestampType } from "./int64.js";
import { BOOL, F32, F64, I16, I32, I8, U16, U32, U8 } from "./numbers.js";
import { BYTES, STRING } from "./strings.js";
import { UUID } from "./uuid.js";
import type { ValueType } from "./value-type.js";

/** The scalar types of section 2. Those that an option affects are made for each Definition. */
const SCALARS = {
  BOOL,
  U8,
  U16,
  U32,
  U64: ({ int64 }) => int64Type(false, int64),
  I8,
  I16,
  I32,
  I64: ({ int64 }) => int64Type(true, int64),
  F32,
  F64,
  UUID,
  TIMESTAMP_MS: ({ timestamps }) => timestampType(1, timestamps),
  TIMESTAMP_US: ({ timestamps }) => timestampType(1e3, timestamps),
  TIMESTAMP_NS: ({ timestamps }) => timestampType(1e6, timestamps),
  REF16: U16,
  STRING,
  BYTES,
  CBOR: cborType,
} satisfies Record<string, ValueType | ((settings: Settings) => ValueType)>;

/** The name of a type that is not an array. */
export type ScalarName = keyof typeof SCALARS;

/** The name of a field's type. */
export type TypeName = ScalarName | `ARRAY<${ScalarName}>`;

/** The type of a field's values, or of its elements if it is an array. Undefined if unknown. */
export function scalarOf(type: string): ScalarName | undefined {
  const name = /^ARRAY<(\w+)>$/.exec(type)?.[1] ?? type;
  return Object.hasOwn(SCALARS, name) ? (name as ScalarName) : undefined;
}

/** The table's entry for a scalar type. */
export function scalarType(name: ScalarName, settings: Settings): ValueType {
  const entry = SCALARS[name];
  return typeof entry === "function" ? entry(settings) : entry;
}
