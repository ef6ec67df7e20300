import type { Sink } from "../bytes/sink.js";
import type { Layout } from "../definition/layout.js";
import { frameTooLong } from "../errors/limits.js";
import { mismatch } from "../errors/mismatch.js";
import { type PilError, placed } from "../errors/pil-error.js";
import { writeSelector } from "../frame/adaptive.js";
import { allows } from "../frame/mask.js";
import { DIRECT, NULL, OFFSET, stateShift } from "../frame/states.js";
import { writeSection, type ValueWriter } from "./section.js";
import { SuppliedFields } from "./supplied.js";
import type { FieldWriter } from "./types.js";

/** The plain writer, which writes any record and says what is wrong with any value. */
export class RecordWriter implements ValueWriter {
  /** How many fields the last record had. */
  count = 0;
  readonly #layout: Layout;
  readonly #writers: readonly FieldWriter[];
  readonly #supplied: SuppliedFields;
  #busy = false;
  /** The index of the field whose value is being written, or -1. */
  #current = -1;

  constructor(layout: Layout, writers: readonly FieldWriter[]) {
    this.#layout = layout;
    this.#writers = writers;
    this.#supplied = new SuppliedFields(layout);
  }

  /** Checks a record, writes its frame at `start`, and returns the end. */
  write(record: unknown, sink: Sink, start: number): number {
    // A getter may encode in the middle of an encode.
    if (this.#busy) return new RecordWriter(this.#layout, this.#writers).write(record, sink, start);
    this.#busy = true;
    this.#current = -1;
    try {
      this.count = this.#supplied.collect(record);
      return this.#writeFrame(this.count, sink, start);
    } catch (error) {
      const field = this.#layout.fields[this.#current];
      throw field ? placed(error, { field: field.name }) : error;
    } finally {
      this.#supplied.forget();
      this.#busy = false;
    }
  }

  writeValue(sink: Sink, at: number, value: unknown, rank: number): number {
    this.#current = this.#supplied.indexes[rank]!;
    return this.#writers[this.#current]!.offset!.write(sink, at, value);
  }

  #writeFrame(count: number, sink: Sink, start: number): number {
    const layout = this.#layout;
    const { fields } = layout;
    const { indexes, values } = this.#supplied;
    let selectorBits = 0;
    for (let i = 0; layout.adaptive && i < count; i++) {
      if (values[i] !== null) selectorBits += fields[indexes[i]!]!.selectorBits;
    }
    const widthsStart = start + layout.maskBytes;
    let at = widthsStart + ((selectorBits + 7) >> 3);
    sink.ceiling = start + layout.maxFrameBytes;
    sink.reserve(at);
    sink.bytes.fill(0, start, at);

    // The values that wait for the variable section move to the front of the lists.
    let offsets = 0;
    for (let i = 0, bit = 0; i < count; i++) {
      const index = (this.#current = indexes[i]!);
      const value = values[i];
      const field = fields[index]!;
      const { direct, ids } = this.#writers[index]!;
      const fixed = ids === undefined ? value : typeof value === "string" ? ids[value] : undefined;
      let state = DIRECT;
      if (value === null) {
        if (!allows(field, NULL)) throw mismatch("an object of dynamic fields", value);
        state = NULL;
      } else if (direct !== undefined && fixed !== undefined) {
        const end = direct.write(sink, at, fixed);
        if (field.selectorBits > 0) {
          writeSelector(sink.bytes, widthsStart, bit, field.selectorBits, end - at);
          bit += field.selectorBits;
        }
        at = end;
      } else {
        state = OFFSET;
        indexes[offsets] = index;
        values[offsets++] = value;
      }
      sink.bytes[start + (index >> 2)]! |= state << stateShift(index);
    }
    this.#current = -1;
    this.#checkRequired(sink.bytes, start);
    if (offsets > 0) at = writeSection(sink, at, values, offsets, this);
    this.#current = -1;
    if (at > sink.ceiling) throw frameTooLong();
    return at;
  }

  #checkRequired(bytes: Uint8Array, maskStart: number): void {
    for (const { index, name } of this.#layout.required) {
      const state = (bytes[maskStart + (index >> 2)]! >> stateShift(index)) & 3;
      if (state <= NULL) throw lacksRequired(name, state === NULL ? null : undefined);
    }
  }
}

/** The refusal of a caller's record that has no value for a required field. */
export function lacksRequired(field: string, found: null | undefined): PilError {
  return mismatch("a value in a required field", found).at({ field });
}
