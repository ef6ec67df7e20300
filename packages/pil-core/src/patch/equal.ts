import { isBytes, sameBytes } from "../bytes/bytes.js";
import type { Entries } from "../record/objects.js";

/** Whether two decoded values are the same. The order of a map's keys does not count. */
export function equal(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  if (Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;
  if (isBytes(a) && isBytes(b)) return a.length === b.length && sameBytes(a, 0, b, 0, a.length);
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => Object.hasOwn(b, key) && equal((a as Entries)[key], (b as Entries)[key]))
  );
}
