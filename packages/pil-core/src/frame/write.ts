import { frameTooLong, type Sink } from "../bytes/sink.js";
import type { Field, Layout } from "../definition/layout.js";
import { mismatch } from "../errors/mismatch.js";
import { placed } from "../errors/pil-error.js";
import { Supplied, type Omitted } from "../record/collect.js";
import { writeIn } from "../types/lanes.js";
import { writeSelector } from "./adaptive.js";
import { allows } from "./mask.js";
import { writeSection, type ValueWriter } from "./section.js";
import { DIRECT, NULL, OFFSET, stateShift } from "./states.js";

/** The plain writer, which checks a record and says what is wrong with it. */
export class RecordWriter extends Supplied implements ValueWriter {
  /** In use. A getter that encodes in the middle of an encode must be given another writer. */
  busy = false;
  /** Which of the supplied values is being written, or -1. */
  current = -1;

  write(record: unknown, sink: Sink, start: number, omitted: Omitted | undefined): number {
    const { layout, indexes, values } = this;
    const { fields } = layout;
    const count = this.collect(record, omitted);
    let selectorBits = 0;
    for (let i = 0; layout.adaptive && i < count; i++) {
      if (values[i] !== null) selectorBits += fields[indexes[i]!]!.selectorBits;
    }
    const widthsStart = start + layout.maskBytes;
    let at = widthsStart + ((selectorBits + 7) >> 3);
    sink.ceiling = start + layout.maxFrameBytes;
    sink.reserve(at);
    clear(sink.view, start, at);

    // The values that wait for the variable section move to the front of the lists.
    let offsets = 0;
    for (let i = 0, bit = 0; i < count; i++) {
      const index = indexes[(this.current = i)]!;
      const value = values[i];
      const field = fields[index]!;
      const { direct, ids } = field;
      const fixed = ids === undefined ? value : typeof value === "string" ? ids[value] : undefined;
      let state = DIRECT;
      if (value === null) {
        if (!allows(field, NULL)) throw mismatch("an object of dynamic fields", value);
        state = NULL;
      } else if (direct !== undefined && fixed !== undefined) {
        const end = writeIn(direct, sink, at, fixed as never);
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
    this.current = -1;
    if (offsets > 0) at = writeSection(sink, at, values, offsets, this);
    this.current = -1;
    if (at > sink.ceiling) throw frameTooLong();
    return at;
  }

  writeValue(sink: Sink, at: number, value: unknown, index: number): number {
    this.current = index;
    return this.field()!.offset!.write(sink, at, value);
  }

  /** The field whose value is being written. */
  field(): Field | undefined {
    return this.current < 0 ? undefined : this.layout.fields[this.indexes[this.current]!];
  }
}

/** Checks a record, writes its frame at `start`, and returns the end. */
export function writeRecord(
  layout: Layout,
  record: unknown,
  sink: Sink,
  start: number,
  omitted?: Omitted,
): number {
  let writer = (layout.plainWriter ??= new RecordWriter(layout));
  if (writer.busy) writer = new RecordWriter(layout);
  writer.busy = true;
  try {
    return writer.write(record, sink, start, omitted);
  } catch (error) {
    const field = writer.field();
    writer.current = -1;
    throw field ? placed(error, { field: field.name }) : error;
  } finally {
    writer.forget();
    writer.busy = false;
  }
}

/** Zeroes a range. Masks are short, and a loop saves them a native call. */
export function clear(view: DataView, start: number, end: number): void {
  for (; start + 8 <= end; start += 8) view.setFloat64(start, 0, true);
  while (start < end) view.setInt8(start++, 0);
}
