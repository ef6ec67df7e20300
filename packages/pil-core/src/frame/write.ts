import { frameTooLong, type Sink } from "../bytes/sink.js";
import type { Field, Layout } from "../definition/layout.js";
import { mismatch } from "../errors/mismatch.js";
import { placed } from "../errors/pil-error.js";
import { collect } from "../record/collect.js";
import { writeSelector } from "./adaptive.js";
import { allows } from "./mask.js";
import { writeSection } from "./section.js";
import { DIRECT, NULL, OFFSET, stateShift } from "./states.js";

/** The plain writer: checks a record, writes its frame at `start`, and returns the end. */
export function writeRecord(layout: Layout, record: unknown, sink: Sink, start: number): number {
  const { fields } = layout;
  const { indexes, values } = collect(layout, record);
  let selectorBits = 0;
  for (let i = 0; i < indexes.length; i++) {
    if (values[i] !== null) selectorBits += fields[indexes[i]!]!.selectorBits;
  }
  const widthsStart = start + layout.maskBytes;
  let at = widthsStart + ((selectorBits + 7) >> 3);
  sink.ceiling = start + layout.maxFrameBytes;
  sink.reserve(at);
  clear(sink.bytes, start, at);

  let field: Field | undefined;
  try {
    let bit = 0;
    // OFFSET values move to the front of the two lists, to be written after the DIRECT ones.
    let offsets = 0;
    for (let i = 0; i < indexes.length; i++) {
      const index = indexes[i]!;
      const value = values[i];
      field = fields[index]!;
      const direct = field.ids ? field.ids.get(value) : value;
      let state = DIRECT;
      if (value === null) {
        if (!allows(field, NULL)) throw mismatch("an object of dynamic fields", value);
        state = NULL;
      } else if (field.direct && direct !== undefined) {
        const end = field.direct.write(sink, at, direct);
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
    field = undefined;
    at = writeSection(sink, at, values, offsets, (_, valueAt, value, i) => {
      field = fields[indexes[i]!]!;
      return field.offset!.write(sink, valueAt, value);
    });
  } catch (error) {
    throw placed(error, { field: field?.name });
  }
  if (at > sink.ceiling) throw frameTooLong();
  return at;
}

/** Zeroes a range. A short one costs less by a loop than by a native call. */
export function clear(bytes: Uint8Array, start: number, end: number): void {
  if (end - start > 32) bytes.fill(0, start, end);
  else while (start < end) bytes[start++] = 0;
}
