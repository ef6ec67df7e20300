import { Sink } from "../bytes/sink.js";
import { Source } from "../bytes/source.js";
import { malformed } from "../errors/pil-error.js";
import { valueType, type ValueType } from "../types/value-type.js";

// Section 4. A selector is the base-2 logarithm of the stored width.

/** Holds an integer at its declared width, so that its own type can read or write it. */
const wide = new Source(new Uint8Array(8));
const wideSink = new Sink(wide.bytes);

/** The selector of `bits` bits that starts `bit` bits into the width mask at `at`. */
export function readSelector(bytes: Uint8Array, at: number, bit: number, bits: number): number {
  at += bit >> 3;
  const shift = 8 - (bit & 7) - bits;
  const aligned = shift < 0 ? (bytes[at]! << 1) | (bytes[at + 1]! >> 7) : bytes[at]! >> shift;
  return aligned & (2 * bits - 1);
}

/** Adds the selector for a stored `width` to a width mask that began as zeros. */
export function writeSelector(
  bytes: Uint8Array,
  at: number,
  bit: number,
  bits: number,
  width: number,
): void {
  at += bit >> 3;
  const pair = (31 - Math.clz32(width)) << (16 - (bit & 7) - bits);
  bytes[at]! |= pair >> 8;
  if (pair & 0xff) bytes[at + 1]! |= pair;
}

/** The fewest bytes that hold the 64-bit integer with these halves. */
function smallestWidth(low: number, high: number, signed: boolean): number {
  const sign = signed ? low >> 31 : 0;
  if (high !== sign) return 8;
  const magnitude = signed ? (low ^ sign) << 1 : low;
  return magnitude >>> 8 === 0 ? 1 : magnitude >>> 16 === 0 ? 2 : 4;
}

/** An integer type whose values take their smallest width. */
export function adaptiveType(declared: ValueType): ValueType {
  const { signed, width, fits, put } = declared;

  /** Validates the stored integer, leaves it in `wide`, and returns its low half. */
  function widen({ view }: Source, start: number, end: number): number {
    const stored = end - start;
    let low: number;
    if (stored === 1) low = signed ? view.getInt8(start) : view.getUint8(start);
    else if (stored === 2) low = signed ? view.getInt16(start, true) : view.getUint16(start, true);
    else low = view.getInt32(start, true);
    const high = stored === 8 ? view.getInt32(start + 4, true) : signed ? low >> 31 : 0;
    const smallest = smallestWidth(low, high, signed);
    if (smallest !== stored) {
      const detail = `Expected this integer in ${smallest} bytes, found it in ${stored}`;
      throw malformed("integer-not-minimal", detail, start);
    }
    if (width === 8) {
      wide.view.setInt32(0, low, true);
      wide.view.setInt32(4, high, true);
    }
    return low;
  }

  function read(source: Source, start: number, end: number): unknown {
    const low = widen(source, start, end);
    if (width < 8) return signed ? low : low >>> 0;
    return end - start === 8 ? declared.read(source, start, end) : declared.read(wide, 0, 8);
  }

  function write(sink: Sink, at: number, value: unknown): number {
    if (!fits(value)) declared.write(wideSink, 0, value);
    let low: number, high: number;
    if (width < 8) {
      low = (value as number) | 0;
      high = signed ? low >> 31 : 0;
    } else {
      put(wide.view, 0, value as never);
      low = wide.view.getInt32(0, true);
      high = wide.view.getInt32(4, true);
    }
    const stored = smallestWidth(low, high, signed);
    sink.reserve(at + stored);
    const { view } = sink;
    if (stored === 1) view.setInt8(at, low);
    else if (stored === 2) view.setInt16(at, low, true);
    else view.setInt32(at, low, true);
    if (stored === 8) view.setInt32(at + 4, high, true);
    return at + stored;
  }

  return valueType({ ...declared, read, check: widen, write });
}
