import { unknownField, type Layout } from "../definition/layout.js";
import { mismatch } from "../errors/mismatch.js";
import { isPlainObject, type Entries } from "./objects.js";

/** Up to this many keys that are out of order are sorted by insertion. */
const FEW_KEYS = 64;

/** By field, 1 for those to leave out of a frame whatever the record holds. */
export type Omitted = Uint8Array;

/** The fields that a caller's record supplies, in the Definition's order. Its lists are reused. */
export class Supplied {
  readonly indexes: number[] = [];
  readonly values: unknown[] = [];

  /** Reads a record, and returns its count of fields. The work grows with that count alone. */
  collect(layout: Layout, record: unknown): number {
    if (typeof record !== "object" || record === null) throw mismatch("a record", record);
    const { indexes, values } = this;
    let count = 0;
    let index = -1;
    let highest = -1;
    let sorted = true;
    for (const key in record) {
      const value = (record as Entries)[key];
      index = layout.indexAfter(index, key);
      if (index < 0 && Object.hasOwn(record, key)) {
        throw Array.isArray(record) ? mismatch("a record", record) : unknownField(key);
      }
      if (index < 0 || value === undefined) continue;
      let slot = count++;
      if (index > highest) highest = index;
      else if ((sorted &&= count <= FEW_KEYS)) slot = this.#makeRoom(slot, index);
      indexes[slot] = index;
      values[slot] = value;
    }
    return sorted && isPlainObject(record) ? count : this.#collectByName(layout, record as Entries);
  }

  /** Drops some of the `count` fields that were collected, and returns how many are left. */
  omit(count: number, omitted: Omitted): number {
    const { indexes, values } = this;
    let kept = 0;
    for (let i = 0; i < count; i++) {
      const value = values[i];
      values[i] = null;
      if (omitted[indexes[i]!]) continue;
      indexes[kept] = indexes[i]!;
      values[kept++] = value;
    }
    return kept;
  }

  #makeRoom(slot: number, index: number): number {
    const { indexes, values } = this;
    for (; slot > 0 && indexes[slot - 1]! > index; slot--) {
      indexes[slot] = indexes[slot - 1]!;
      values[slot] = values[slot - 1];
    }
    return slot;
  }

  /** For an instance of a class, whose getters `for…in` does not list, or a large shuffled record. */
  #collectByName({ fields }: Layout, record: Entries): number {
    // A Map, a Date or a Promise would otherwise pass for a record with every field ABSENT.
    if (!isPlainObject(record) && Object.prototype.toString.call(record) !== "[object Object]") {
      throw mismatch("a record", record);
    }
    let count = 0;
    for (const { index, name, shadows } of fields) {
      const value = shadows && !Object.hasOwn(record, name) ? undefined : record[name];
      if (value === undefined) continue;
      this.indexes[count] = index;
      this.values[count++] = value;
    }
    return count;
  }
}
