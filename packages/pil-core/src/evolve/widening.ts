import type { Field } from "../definition/layout.js";
import type { ScalarName } from "../definition/types.js";

/** The types that hold every value of each type. A finer timestamp holds a shorter range of them. */
const WIDER: Partial<Record<ScalarName, readonly ScalarName[]>> = {
  U8: ["U16", "I16", "U32", "I32", "U64", "I64", "F32", "F64"],
  I8: ["I16", "I32", "I64", "F32", "F64"],
  U16: ["U32", "I32", "U64", "I64", "F32", "F64"],
  I16: ["I32", "I64", "F32", "F64"],
  U32: ["U64", "I64", "F64"],
  I32: ["I64", "F64"],
  F32: ["F64"],
  TIMESTAMP_MS: ["TIMESTAMP_US", "TIMESTAMP_NS"],
  TIMESTAMP_US: ["TIMESTAMP_NS"],
};

/** A type, and the types that it can be widened to without loss, integers first and narrowest first. */
export function widenings(scalar: ScalarName): ScalarName[] {
  return [scalar, ...(WIDER[scalar] ?? [])];
}

/** How one field's type stands to another's. */
export type TypeChange = "same" | "widened" | "narrowed" | "unrelated";

/** What became of a field's type. */
export function typeChange(from: Field, to: Field): TypeChange {
  if (from.type === to.type) return "same";
  if (from.isArray !== to.isArray) return "unrelated";
  if (widenings(from.scalar).includes(to.scalar)) return "widened";
  return widenings(to.scalar).includes(from.scalar) ? "narrowed" : "unrelated";
}
