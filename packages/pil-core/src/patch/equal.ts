import { isBytes, sameBytes } from "../bytes/bytes.js";
import { isPlainObject, tagOf, type Entries } from "../record/objects.js";

/** Whether two values are the same, of the kinds that are decoded. The order of a map's keys does not count. */
export function equal(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    for (let i = 0; i < a.length; i++) if (!equal(a[i], b[i])) return false;
    return true;
  }
  if (isPlainObject(a)) return isPlainObject(b) && sameEntries(a, b);
  if (isBytes(a)) return isBytes(b) && a.length === b.length && sameBytes(a, 0, b, 0, a.length);
  if (a instanceof Date) return b instanceof Date && +a === +b;
  const tag = tagOf(a);
  const isOurs = tag === "CborRef" || tag === "Literal";
  return isOurs && tag === tagOf(b) && sameEntries(a as Entries, b as Entries);
}

function sameEntries(a: Entries, b: Entries): boolean {
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => Object.hasOwn(b, key) && equal(a[key], b[key]))
  );
}
