import { indexAfter, unknownField, type Layout } from "../definition/layout.js";
import { mismatch } from "../errors/mismatch.js";
import { leavesOf } from "../nesting/split.js";
import { getOwn, isPlainObject, isRecordLike, type Entries } from "../record/objects.js";

/** The fields that a caller's record supplies, in the Definition's order. Its lists are reused. */
export class SuppliedFields {
  readonly layout: Layout;
  readonly indexes: number[] = [];
  readonly values: unknown[] = [];
  /** How many of `values` may have been set. */
  #used = 0;

  constructor(layout: Layout) {
    this.layout = layout;
  }

  /** Reads a record, and returns its count of fields. If its keys are in order, the work grows with that count alone. */
  collect(record: unknown): number {
    if (typeof record !== "object" || record === null) throw mismatch("a record", record);
    const { layout, indexes, values } = this;
    if (layout.nests) return this.#collectFrom(leavesOf(layout.nests, record));
    let count = 0;
    let sorted = true;
    for (const key in record) {
      const value = (record as Entries)[key];
      const previous = count > 0 ? indexes[count - 1]! : -1;
      const index = indexAfter(layout, previous, key);
      if (index < 0) refuseIfOwn(record, key);
      else if (value !== undefined) {
        sorted &&= index > previous;
        indexes[count] = index;
        values[count] = value;
        this.#used = ++count;
      }
    }
    if (sorted && isPlainObject(record)) return count;
    return this.#collectByName(record as Entries);
  }

  /** Lets go of the caller's values, which may be large and are not ours to keep alive. */
  forget(): void {
    const { values } = this;
    for (let i = this.#used; i-- > 0;) values[i] = null;
    this.#used = 0;
  }

  /** For an instance of a class, whose getters `for…in` does not list, or keys in another order. */
  #collectByName(record: Entries): number {
    // A Map, a Date or a Promise would otherwise pass for a record with every field ABSENT.
    if (!isRecordLike(record)) throw mismatch("a record", record);
    const { fields } = this.layout;
    return this.#collectFrom(
      fields.map(({ name, shadows }) => (shadows ? getOwn(record, name) : record[name])),
    );
  }

  #collectFrom(byIndex: readonly unknown[]): number {
    let count = 0;
    for (let index = 0; index < byIndex.length; index++) {
      const value = byIndex[index];
      if (value === undefined) continue;
      this.indexes[count] = index;
      this.values[count++] = value;
      this.#used = Math.max(this.#used, count);
    }
    return count;
  }
}

function refuseIfOwn(record: object, key: string): void {
  if (!Object.hasOwn(record, key)) return;
  throw Array.isArray(record) ? mismatch("a record", record) : unknownField(key);
}
