import type { ErrorCode } from "./codes.js";
import { invalid, type PilError } from "./pil-error.js";

const LONGEST_QUOTE = 60;

/** A short, safe description of any value, for a message. It runs none of the value's code. */
export function describe(value: unknown): string {
  if (typeof value === "string") {
    const cut = value.length > LONGEST_QUOTE;
    return JSON.stringify(value.slice(0, LONGEST_QUOTE)) + (cut ? "…" : "");
  }
  const suffix = typeof value === "bigint" ? "n" : "";
  if (Object(value) !== value) return String(value).slice(0, LONGEST_QUOTE) + suffix;
  return `a value of type ${Object.prototype.toString.call(value).slice(8, -1)}`;
}

/** The caller gave `found` where `expected` belongs. */
export function mismatch(expected: string, found: unknown, code: ErrorCode = "value"): PilError {
  return invalid(code, `Expected ${expected}, found ${describe(found)}`);
}
