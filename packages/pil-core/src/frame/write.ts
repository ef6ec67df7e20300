import { frameTooLong, type Sink } from "../bytes/sink.js";
import type { Field, Layout } from "../definition/layout.js";
import { mismatch } from "../errors/mismatch.js";
import { placed } from "../errors/pil-error.js";
import { Supplied, type Omitted } from "../record/collect.js";
import { writeSelector } from "./adaptive.js";
import { allows } from "./mask.js";
import { writeSection, type ValueWriter } from "./section.js";
import { DIRECT, NULL, OFFSET, stateShift } from "./states.js";

/** The plain writer, which checks a record and says what is wrong with it. */
class RecordWriter implements ValueWriter {
  /** In use. A getter that encodes in the middle of an encode must be given another writer. */
  busy = false;
  readonly #supplied = new Supplied();
  /** The fields whose values wait for the variable section, and the one being written there. */
  readonly #waiting: Field[] = [];
  #current = -1;

  write(layout: Layout, record: unknown, sink: Sink, start: number, omitted?: Omitted): number {
    const { fields } = layout;
    const { indexes, values } = this.#supplied;
    let count = this.#supplied.collect(layout, record);
    if (omitted) count = this.#supplied.omit(count, omitted);
    let selectorBits = 0;
    for (let i = 0; layout.adaptive && i < count; i++) {
      if (values[i] !== null) selectorBits += fields[indexes[i]!]!.selectorBits;
    }
    const widthsStart = start + layout.maskBytes;
    let at = widthsStart + ((selectorBits + 7) >> 3);
    sink.ceiling = start + layout.maxFrameBytes;
    sink.reserve(at);
    clear(sink.bytes, start, at);

    let i = 0;
    let offsets = 0;
    this.#current = -1;
    try {
      for (let bit = 0; i < count; i++) {
        const index = indexes[i]!;
        const value = values[i];
        const field = fields[index]!;
        const { direct, ids } = field;
        const fixed = !ids ? value : typeof value === "string" ? ids[value] : undefined;
        let state = DIRECT;
        if (value === null) {
          if (!allows(field, NULL)) throw mismatch("an object of dynamic fields", value);
          state = NULL;
        } else if (direct && fixed !== undefined) {
          const end = direct.write(sink, at, fixed);
          if (field.selectorBits > 0) {
            writeSelector(sink.bytes, widthsStart, bit, field.selectorBits, end - at);
            bit += field.selectorBits;
          }
          at = end;
        } else {
          state = OFFSET;
          this.#waiting[offsets] = field;
          values[offsets++] = value;
        }
        sink.bytes[start + (index >> 2)]! |= state << stateShift(index);
      }
      if (offsets > 0) at = writeSection(sink, at, values, offsets, this);
    } catch (error) {
      const field = i < count ? fields[indexes[i]!] : this.#waiting[this.#current];
      throw placed(error, { field: field?.name });
    } finally {
      // The caller's values may be large, and are not ours to keep alive.
      for (let k = 0; k < count; k++) values[k] = null;
    }
    if (at > sink.ceiling) throw frameTooLong();
    return at;
  }

  writeValue(sink: Sink, at: number, value: unknown, index: number): number {
    return this.#waiting[(this.#current = index)]!.offset!.write(sink, at, value);
  }
}

const shared = new RecordWriter();

/** Checks a record, writes its frame at `start`, and returns the end. */
export function writeRecord(layout: Layout, record: unknown, sink: Sink, start: number, omitted?: Omitted): number {
  const writer = shared.busy ? new RecordWriter() : shared;
  writer.busy = true;
  try {
    return writer.write(layout, record, sink, start, omitted);
  } finally {
    writer.busy = false;
  }
}

/** Zeroes a range. A short one costs less by a loop than by a native call. */
export function clear(bytes: Uint8Array, start: number, end: number): void {
  if (end - start > 32) bytes.fill(0, start, end);
  else while (start < end) bytes[start++] = 0;
}
