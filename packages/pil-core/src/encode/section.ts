import { isBytes } from "../bytes/bytes.js";
import type { Sink } from "../bytes/sink.js";
import { FIRST_WIDE, writeExtended } from "../frame/extended.js";

// A table of End Offsets and the values after it: the tail of a frame, and the body of an array.

/** What writes the values of a section. */
export interface ValueWriter {
  /** Writes one value, and returns its end. */
  writeValue(sink: Sink, at: number, value: unknown, index: number): number;
}

/** Writes a section at `table`, and returns its end. */
export function writeSection(
  sink: Sink,
  table: number,
  values: ArrayLike<unknown>,
  count: number,
  writer: ValueWriter,
): number {
  // The least that the values can take tells how wide the table is, so they seldom have to move.
  let least = 0;
  let start = table;
  sink.reserve(table + 2 * count);
  for (let i = 0; i < count; i++) {
    const value = values[i];
    // Apart, as one load that meets every kind of string and of bytes is slow.
    if (typeof value === "string") least += value.length;
    else if (isBytes(value)) least += value.length;
    start += least < FIRST_WIDE ? 2 : 6;
  }
  sink.reserve(start + least);

  let at = start;
  let wideEnds: number[] | undefined;
  for (let i = 0; i < count; i++) {
    at = writer.writeValue(sink, at, values[i], i);
    if (at - start < FIRST_WIDE) table = writeExtended(sink.bytes, table, at - start);
    else (wideEnds ??= []).push(at - start);
  }

  const shift = table + 6 * (wideEnds?.length ?? 0) - start;
  if (shift !== 0) {
    sink.reserve(at + shift);
    sink.bytes.copyWithin(start + shift, start, at);
  }
  if (wideEnds) for (const end of wideEnds) table = writeExtended(sink.bytes, table, end);
  return at + shift;
}
