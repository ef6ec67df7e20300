import { Sink } from "../bytes/sink.js";
import type { Field } from "../definition/layout.js";
import { WIDTHS, type ScalarName } from "../definition/types.js";
import { smallestWidth } from "../frame/adaptive.js";
import { fixedWriter, typeWriter, type TypeWriter, type WriteValue } from "./type-writer.js";

type Put = (view: DataView, at: number, value: number) => void;

const put8: Put = (view, at, value) => view.setInt8(at, value);
const put16: Put = (view, at, value) => view.setInt16(at, value, true);
const put32: Put = (view, at, value) => view.setInt32(at, value, true);

/** `fits` asks whether the value survives being cut to its width. */
function integer(type: ScalarName, put: Put, fits: TypeWriter["fits"]): TypeWriter {
  const count = 256 ** WIDTHS[type];
  const min = type.startsWith("I") ? -count / 2 : 0;
  return fixedWriter(type, `a whole number from ${min} to ${min + count - 1}`, { fits, put });
}

/** Section 2's BOOL, floats, and integers of up to 32 bits. */
export const NUMBERS = {
  BOOL: fixedWriter("BOOL", "true or false", {
    fits: (value) => typeof value === "boolean",
    put: (view, at, value: boolean) => view.setInt8(at, value ? 1 : 0),
  }),
  U8: integer("U8", put8, (n) => typeof n === "number" && (n & 0xff) === n),
  U16: integer("U16", put16, (n) => typeof n === "number" && (n & 0xffff) === n),
  U32: integer("U32", put32, (n) => typeof n === "number" && n >>> 0 === n),
  I8: integer("I8", put8, (n) => typeof n === "number" && (n << 24) >> 24 === n),
  I16: integer("I16", put16, (n) => typeof n === "number" && (n << 16) >> 16 === n),
  I32: integer("I32", put32, (n) => typeof n === "number" && (n | 0) === n),
  // It rounds to the nearest F32, but refuses to turn a finite number into an infinite one.
  F32: fixedWriter("F32", "a number within the range of F32", {
    fits: (n) => typeof n === "number" && (Number.isFinite(Math.fround(n)) || !Number.isFinite(n)),
    put: (view, at, value: number) => view.setFloat32(at, value, true),
  }),
  F64: fixedWriter("F64", "a number", {
    fits: (value) => typeof value === "number",
    put: (view, at, value: number) => view.setFloat64(at, value, true),
  }),
};

/** Writes the low 1, 2 or 4 bytes of `value`. Bytes that do not belong are written over in turn. */
export function putNarrow(bytes: Uint8Array, at: number, width: number, value: number): void {
  const last = width - 1;
  bytes[at + last] = value >> 24;
  bytes[at + (last & 2)] = value >> 16;
  bytes[at + (last & 1)] = value >> 8;
  bytes[at] = value;
}

/** Holds an integer at its declared width, as its own type writes it. */
const widened = new Sink();

/** Section 4: an integer type whose values take their smallest width. */
export function adaptiveWriter({ signed, width }: Field, declared: TypeWriter): TypeWriter {
  const { fits } = declared;
  const write: WriteValue = (sink, at, value) => {
    // Its own type says why a value does not fit.
    if (width === 8 || !fits(value)) declared.write(widened, 0, value);
    const low = width === 8 ? widened.view.getInt32(0, true) : (value as number) | 0;
    const high = width === 8 ? widened.view.getInt32(4, true) : signed ? low >> 31 : 0;
    const stored = smallestWidth(low, high, signed);
    sink.reserve(at + stored);
    putNarrow(sink.bytes, at, Math.min(stored, 4), low);
    if (stored === 8) sink.view.setInt32(at + 4, high, true);
    return at + stored;
  };
  return typeWriter(write, { fits });
}
