import { Sink } from "../bytes/sink.js";
import { Source } from "../bytes/source.js";
import { malformed } from "../errors/pil-error.js";
import { valueType, type ValueType } from "../types/value-type.js";

// Section 4. A selector is the base-2 logarithm of the stored width. Widths vary from value to
// value, so the code here avoids branching on them: a wrong guess costs more than all the rest.

/** The selector that a magnitude of up to 32 bits needs, by its count of leading zeros. */
export const SELECTORS = Uint8Array.from(
  { length: 33 },
  (_, zeros) => 2 - +(zeros > 15) - +(zeros > 23),
);

/** Holds an integer at its declared width, so that its own type can read or write it. */
const wide = new Source(new Uint8Array(8));
const wideSink = new Sink(wide.bytes);

/** The selector of `bits` bits that starts `bit` bits into the width mask at `at`. */
export function readSelector(bytes: Uint8Array, at: number, bit: number, bits: number): number {
  const pair = (bytes[at + (bit >> 3)]! << 8) | bytes[at + ((bit + bits - 1) >> 3)]!;
  return (pair >> (16 - (bit & 7) - bits)) & (2 * bits - 1);
}

/** Adds the selector for a stored `width` to a width mask that began as zeros. */
export function writeSelector(
  bytes: Uint8Array,
  at: number,
  bit: number,
  bits: number,
  width: number,
): void {
  const pair = (31 - Math.clz32(width)) << (16 - (bit & 7) - bits);
  bytes[at + (bit >> 3)]! |= pair >> 8;
  bytes[at + ((bit + bits - 1) >> 3)]! |= pair;
}

/** Writes the low 1, 2 or 4 bytes of `value`. Bytes that do not belong are written over in turn. */
export function putNarrow(bytes: Uint8Array, at: number, width: number, value: number): void {
  const last = width - 1;
  bytes[at + last] = value >> 24;
  bytes[at + (last & 2)] = value >> 16;
  bytes[at + (last & 1)] = value >> 8;
  bytes[at] = value;
}

/** The fewest bytes that hold the 64-bit integer with these halves. */
function smallestWidth(low: number, high: number, signed: boolean): number {
  const sign = signed ? low >> 31 : 0;
  return high === sign ? 1 << SELECTORS[Math.clz32(signed ? (low ^ sign) << 1 : low)]! : 8;
}

/** An integer type whose values take their smallest width. */
export function adaptiveType(declared: ValueType): ValueType {
  const { signed, width, fits, put } = declared;

  /** Validates the stored integer, and returns its low half. */
  function check({ bytes, view }: Source, start: number, end: number): number {
    const stored = end - start;
    const last = (stored - 1) & 3;
    const spare = 24 - 8 * last;
    const word =
      bytes[start]! |
      (bytes[start + (last & 1)]! << 8) |
      (bytes[start + (last & 2)]! << 16) |
      (bytes[start + last]! << 24);
    const low = signed ? (word << spare) >> spare : ((word << spare) >>> spare) | 0;
    const high = stored === 8 ? view.getInt32(start + 4, true) : signed ? low >> 31 : 0;
    const smallest = smallestWidth(low, high, signed);
    if (smallest === stored) return low;
    const detail = `Expected this integer in ${smallest} bytes, found it in ${stored}`;
    throw malformed("integer-not-minimal", detail, start);
  }

  function read(source: Source, start: number, end: number): unknown {
    const low = check(source, start, end);
    if (width < 8) return signed ? low : low >>> 0;
    if (end - start === 8) return declared.read(source, start, end);
    wide.view.setInt32(0, low, true);
    wide.view.setInt32(4, signed ? low >> 31 : 0, true);
    return declared.read(wide, 0, 8);
  }

  function write(sink: Sink, at: number, value: unknown): number {
    // Its own type says why not.
    if (!fits(value)) declared.write(wideSink, 0, value);
    if (width === 8) put(wide.view, 0, value as never);
    const low = width === 8 ? wide.view.getInt32(0, true) : (value as number) | 0;
    const high = width === 8 ? wide.view.getInt32(4, true) : signed ? low >> 31 : 0;
    const stored = smallestWidth(low, high, signed);
    sink.reserve(at + stored);
    putNarrow(sink.bytes, at, Math.min(stored, 4), low);
    if (stored === 8) sink.view.setInt32(at + 4, high, true);
    return at + stored;
  }

  return valueType({ ...declared, lane: 0, read, check, write });
}
