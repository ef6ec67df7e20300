import type { Source } from "../bytes/source.js";
import type { Field, Layout } from "../definition/layout.js";
import { placed } from "../errors/pil-error.js";
import { presentIn } from "../frame/mask.js";
import type { FrameScanner } from "../frame/scan.js";
import { ABSENT, DIRECT, OFFSET } from "../frame/states.js";
import { type MakeObject, Nester } from "../nesting/nest.js";
import { HASHED, recordCost } from "../record/costs.js";
import { blankMaker, setOwn, type Entries } from "../record/objects.js";
import { store } from "./store.js";
import type { FieldReader } from "./types.js";

/** The fields that a PAC's members take from its common frame. */
export interface Inherited {
  /** How many there are. */
  readonly count: number;
  /** The common frame's state mask. */
  readonly masks: Uint8Array;
  /** The same, sixteen fields to a big-endian word, for generated code. */
  readonly words: readonly number[];
  /** Refuses the member that `scanner` is on, if it has one of these fields. */
  refuseOverride(scanner: FrameScanner): void;
  /** The value of a field for one record, charged to `source`. Undefined if it is not inherited. */
  valueFor(index: number, source: Source): unknown;
}

/** The plain reader, which builds any record and says what is wrong with any value. */
export class RecordReader {
  readonly #layout: Layout;
  readonly #readers: readonly FieldReader[];
  /** Makes what `{}` does, with room for more keys and without crowding the shapes of `{}`. */
  readonly #Blank = blankMaker();
  readonly #nester: Nester | undefined;
  #template: Entries | undefined;

  constructor(layout: Layout, readers: readonly FieldReader[], make?: MakeObject) {
    this.#nester = layout.nests && new Nester(layout.nests, make);
    this.#layout = layout;
    this.#readers = readers;
  }

  /** The record of the frame in `source` that `scanner` is on. */
  read(scanner: FrameScanner, source: Source, inherited: Inherited | undefined): Entries {
    try {
      return this.#read(scanner, source, inherited) ?? this.#nester!.record(source);
    } finally {
      this.#nester?.clear();
    }
  }

  /** A nested record's values go to the nester, and then it returns nothing. */
  #read(
    scanner: FrameScanner,
    source: Source,
    inherited: Inherited | undefined,
  ): Entries | undefined {
    const nester = this.#nester;
    const { fields, maskBytes } = this.#layout;
    const { masks, groups, bounds, variableStart } = scanner;
    inherited?.refuseOverride(scanner);
    scanner.checkRequired(inherited?.masks);
    const count = scanner.presentCount + (inherited?.count ?? 0);
    const record = nester ? undefined : this.#blank(count);
    const groupCount = inherited ? maskBytes : scanner.groupCount;

    let cost = recordCost(count, count === fields.length);
    // Values are met in their order, so each starts where the last of its section ended.
    let direct = scanner.directStart;
    let rank = 0;
    let field: Field | undefined;
    try {
      for (let i = 0; i < groupCount; i++) {
        const group = inherited === undefined ? groups[i]! : i;
        const states = masks[group]!;
        let left = presentIn(inherited === undefined ? states : states | inherited.masks[group]!);
        while (left !== 0) {
          const shift = 31 - Math.clz32(left);
          const state = (states >> shift) & 3;
          const index = 4 * group + 3 - (shift >> 1);
          const reader = this.#readers[index]!;
          let value: unknown = null;
          left ^= 1 << shift;
          field = fields[index]!;
          if (state === DIRECT) {
            const width = field.selectorBits > 0 ? scanner.storedWidth(index) : field.width;
            value = reader.direct!.read(source, direct, (direct += width));
          } else if (state === OFFSET) {
            const start = variableStart + bounds[rank]!;
            value = reader.offset!.read(source, start, variableStart + bounds[++rank]!);
          } else if (state === ABSENT) {
            value = inherited!.valueFor(index, source);
          }
          cost += reader.cost;
          if (!record) nester!.put(index, value);
          else if (field.shadows) setOwn(record, field.name, value);
          else store(record, index, field.name, value);
        }
      }
    } catch (error) {
      throw placed(error, { field: field?.name });
    }
    source.spend(cost);
    return record;
  }

  /** An object to put `count` fields in. */
  #blank(count: number): Entries {
    const { fields } = this.#layout;
    if (count < HASHED || count < fields.length) return count > 4 ? new this.#Blank() : {};
    // So many keys, added one by one, would turn it into a hash table.
    return { ...(this.#template ??= Object.fromEntries(fields.map(({ name }) => [name, null]))) };
  }
}
