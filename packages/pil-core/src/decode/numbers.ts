import { Source } from "../bytes/source.js";
import type { Field } from "../definition/layout.js";
import { malformed } from "../errors/pil-error.js";
import { smallestWidth } from "../frame/adaptive.js";
import { typeReader, type ReadValue, type TypeReader } from "./type-reader.js";

function readBool({ bytes }: Source, at: number): boolean {
  const byte = bytes[at]!;
  if (byte > 1) throw malformed("bool", `Expected a BOOL of 0 or 1, found ${byte}`, at);
  return byte === 1;
}

/** Section 2's BOOL, floats, and integers of up to 32 bits. */
export const NUMBERS = {
  BOOL: typeReader(readBool),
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
  const read: ReadValue = (source, start, end) => {
    const { view } = source;
    const stored = end - start;
    const narrow =
      stored > 2
        ? view.getInt32(start, true)
        : stored > 1
          ? view.getInt16(start, true)
          : view.getInt8(start);
    const low = signed || stored > 2 ? narrow : narrow & ((1 << (8 * stored)) - 1);
    const high = stored === 8 ? view.getInt32(start + 4, true) : signed ? low >> 31 : 0;
    const smallest = smallestWidth(low, high, signed);
    if (smallest !== stored) {
      const detail = `Expected this integer in ${smallest} bytes, found it in ${stored}`;
      throw malformed("integer-not-minimal", detail, start);
    }
    if (stored === width) return declared.read(source, start, end);
    widened.view.setInt32(0, low, true);
    widened.view.setInt32(4, high, true);
    return declared.read(widened, 0, width);
  };
  return typeReader(read, declared);
}
