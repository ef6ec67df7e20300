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

/** Returns `value` if it is a whole number from `min` to `max`, and otherwise blames `name`. */
export function wholeNumber(name: string, value: number, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw mismatch(`${name} to be a whole number from ${min} to ${max}`, value, "argument");
}

/** Refuses an argument that is not an array or another iterable object. */
export function expectIterable<T>(items: Iterable<T>): Iterable<T> {
  const object = Object(items) as object;
  if (object === items && Symbol.iterator in object) return items;
  throw mismatch("an array or an iterable", items, "argument");
}
