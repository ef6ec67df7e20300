import { Source } from "../bytes/source.js";
import type { Field } from "../definition/layout.js";
import { malformed } from "../errors/pil-error.js";
import { smallestWidth } from "../frame/adaptive.js";
import { typeReader, type TypeReader } from "./type-reader.js";

function readBool({ bytes }: Source, at: number): boolean {
  const byte = bytes[at]!;
  if (byte > 1) throw malformed("bool", `Expected a BOOL of 0 or 1, found ${byte}`, at);
  return byte === 1;
}

/** Section 2's BOOL, floats, and integers of up to 32 bits. */
export const NUMBERS = {
  BOOL: typeReader(readBool, { check: readBool }),
  U8: typeReader(({ view }, at) => view.getUint8(at)),
  U16: typeReader(({ view }, at) => view.getUint16(at, true)),
  U32: typeReader(({ view }, at) => view.getUint32(at, true)),
  I8: typeReader(({ view }, at) => view.getInt8(at)),
  I16: typeReader(({ view }, at) => view.getInt16(at, true)),
  I32: typeReader(({ view }, at) => view.getInt32(at, true)),
  F32: typeReader(({ view }, at) => view.getFloat32(at, true)),
  F64: typeReader(({ view }, at) => view.getFloat64(at, true)),
};

/** Holds an integer at its declared width, so that its own type can read it. */
const widened = new Source(new Uint8Array(8));

/** Section 4: an integer type whose values take their smallest width. */
export function adaptiveReader({ signed, width }: Field, declared: TypeReader): TypeReader {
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
    widened.view.setInt32(0, low, true);
    widened.view.setInt32(4, signed ? low >> 31 : 0, true);
    return declared.read(widened, 0, 8);
  }

  return typeReader(read, { check, cost: declared.cost });
}
