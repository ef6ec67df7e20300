import { indexAfter, unknownField, type Layout } from "../definition/layout.js";
import { mismatch } from "../errors/mismatch.js";
import { type Put, splitRecord } from "../nesting/split.js";
import { getOwn, isPlainObject, isRecordLike, type Entries } from "../record/objects.js";

/** The fields that a caller's record supplies, in the Definition's order. Its lists are reused. */
export class SuppliedFields {
  readonly layout: Layout;
  readonly indexes: number[] = [];
  readonly values: unknown[] = [];
  /** How many of `values` may have been set. */
  #used = 0;
  /** Values that come in any order wait here by position, each with its bit in `#waiting`. */
  readonly #byIndex: unknown[];
  readonly #waiting: Int32Array;
  #isWaiting = false;
  readonly #put: Put = (index, value) => {
    this.#isWaiting = true;
    this.#byIndex[index] = value;
    this.#waiting[index >> 5]! |= 1 << (31 - (index & 31));
  };

  constructor(layout: Layout) {
    this.layout = layout;
    this.#byIndex = layout.fields.map(() => null);
    this.#waiting = new Int32Array(Math.ceil(layout.fields.length / 32));
  }

  /** Reads a record, and returns its count of fields. If its keys are in order, the work grows with that count alone. */
  collect(record: unknown): number {
    if (typeof record !== "object" || record === null) throw mismatch("a record", record);
    const { layout, indexes, values } = this;
    if (layout.nests) {
      splitRecord(layout.nests, record, this.#put);
      return this.#takeWaiting();
    }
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
    if (this.#isWaiting) this.#takeWaiting();
    const { values } = this;
    for (let i = this.#used; i-- > 0;) values[i] = null;
    this.#used = 0;
  }

  /** For an instance of a class, whose getters `for…in` does not list, or keys in another order. */
  #collectByName(record: Entries): number {
    // A Map, a Date or a Promise would otherwise pass for a record with every field ABSENT.
    if (!isRecordLike(record)) throw mismatch("a record", record);
    for (const { index, name, shadows } of this.layout.fields) {
      const value = shadows ? getOwn(record, name) : record[name];
      if (value !== undefined) this.#put(index, value);
    }
    return this.#takeWaiting();
  }

  #takeWaiting(): number {
    const [byIndex, waiting] = [this.#byIndex, this.#waiting];
    let count = 0;
    for (let word = 0; word < waiting.length; word++) {
      for (let left = waiting[word]!; left !== 0; count++) {
        const bit = Math.clz32(left);
        const index = 32 * word + bit;
        left ^= 1 << (31 - bit);
        this.indexes[count] = index;
        this.values[count] = byIndex[index];
        byIndex[index] = null;
      }
      waiting[word] = 0;
    }
    this.#used = Math.max(this.#used, count);
    this.#isWaiting = false;
    return count;
  }
}

function refuseIfOwn(record: object, key: string): void {
  if (!Object.hasOwn(record, key)) return;
  throw Array.isArray(record) ? mismatch("a record", record) : unknownField(key);
}
