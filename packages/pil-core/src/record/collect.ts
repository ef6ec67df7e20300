import { unknownField, type Layout } from "../definition/layout.js";
import { mismatch } from "../errors/mismatch.js";
import { isPlainObject, type Entries } from "./objects.js";

/** The fields that a record supplies, in the Definition's order. */
export interface Supplied {
  readonly indexes: number[];
  readonly values: unknown[];
}

/** Up to this many keys that are out of order are sorted by insertion. */
const FEW_KEYS = 64;

/** Reads a caller's record. The work grows with its keys, not with the Definition's fields. */
export function collect(layout: Layout, record: unknown): Supplied {
  if (typeof record !== "object" || record === null) throw mismatch("a record", record);
  const indexes: number[] = [];
  const values: unknown[] = [];
  let keys = 0;
  let index = -1;
  let sorted = true;
  for (const key in record) {
    index = layout.indexAfter(index, key);
    if (index < 0) throw Array.isArray(record) ? mismatch("a record", record) : unknownField(key);
    keys++;
    const value = (record as Entries)[key];
    if (value === undefined) continue;
    let slot = indexes.length;
    for (; slot > 0 && indexes[slot - 1]! > index && (sorted &&= keys <= FEW_KEYS); slot--) {
      indexes[slot] = indexes[slot - 1]!;
      values[slot] = values[slot - 1];
    }
    indexes[slot] = index;
    values[slot] = value;
  }
  const sawAll = keys === layout.fields.length || isPlainObject(record);
  return sawAll && sorted ? { indexes, values } : collectByName(layout, record as Entries);
}

/** For an instance of a class, whose getters `for…in` does not list, or a large shuffled record. */
function collectByName({ fields }: Layout, record: Entries): Supplied {
  // A Map, a Date or a Promise would otherwise pass for a record with every field ABSENT.
  if (Object.prototype.toString.call(record) !== "[object Object]") {
    throw mismatch("a record", record);
  }
  const supplied: Supplied = { indexes: [], values: [] };
  for (const { index, name, shadows } of fields) {
    const value = shadows && !Object.hasOwn(record, name) ? undefined : record[name];
    if (value === undefined) continue;
    supplied.indexes.push(index);
    supplied.values.push(value);
  }
  return supplied;
}
