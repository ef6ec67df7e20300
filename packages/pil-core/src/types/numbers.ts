import type { Source } from "../bytes/source.js";
import { malformed } from "../errors/pil-error.js";
import { fixedType, type ValueType } from "./value-type.js";

type Put = (view: DataView, at: number, value: number) => void;

/** The integers, F64 and BOOL take the eight lanes of `lanes.ts` in turn. */
let lanes = 0;

function integer(
  width: number,
  signed: boolean,
  fits: ValueType["fits"],
  read: ValueType["read"],
  put: Put,
): ValueType {
  const count = 256 ** width;
  const min = signed ? -count / 2 : 0;
  const expected = `a whole number from ${min} to ${min + count - 1}`;
  return fixedType(expected, { width, signed, lane: ++lanes, fits, read, put });
}

const put8: Put = (view, at, value) => view.setInt8(at, value);
const put16: Put = (view, at, value) => view.setInt16(at, value, true);
const put32: Put = (view, at, value) => view.setInt32(at, value, true);

// Each range check asks whether the value survives being cut to its width.

/** Section 2's U8. */
export const U8 = integer(
  1,
  false,
  (value) => typeof value === "number" && (value & 0xff) === value,
  (source, at) => source.view.getUint8(at),
  put8,
);

/** Section 2's I8. */
export const I8 = integer(
  1,
  true,
  (value) => typeof value === "number" && (value << 24) >> 24 === value,
  (source, at) => source.view.getInt8(at),
  put8,
);

/** Section 2's U16, and REF16. */
export const U16 = integer(
  2,
  false,
  (value) => typeof value === "number" && (value & 0xffff) === value,
  (source, at) => source.view.getUint16(at, true),
  put16,
);

/** Section 2's I16. */
export const I16 = integer(
  2,
  true,
  (value) => typeof value === "number" && (value << 16) >> 16 === value,
  (source, at) => source.view.getInt16(at, true),
  put16,
);

/** Section 2's U32. */
export const U32 = integer(
  4,
  false,
  (value) => typeof value === "number" && value >>> 0 === value,
  (source, at) => source.view.getUint32(at, true),
  put32,
);

/** Section 2's I32. */
export const I32 = integer(
  4,
  true,
  (value) => typeof value === "number" && (value | 0) === value,
  (source, at) => source.view.getInt32(at, true),
  put32,
);

/** Rounds to the nearest F32, but refuses to turn a finite number into an infinite one. */
export const F32 = fixedType("a number within the range of F32", {
  width: 4,
  fits: (value) =>
    typeof value === "number" && (Number.isFinite(Math.fround(value)) || !Number.isFinite(value)),
  read: (source, at) => source.view.getFloat32(at, true),
  put: (view, at, value: number) => view.setFloat32(at, value, true),
});

/** Section 2's F64. */
export const F64 = fixedType("a number", {
  width: 8,
  lane: ++lanes,
  fits: (value) => typeof value === "number",
  read: (source, at) => source.view.getFloat64(at, true),
  put: (view, at, value: number) => view.setFloat64(at, value, true),
});

function readBool(source: Source, at: number): boolean {
  const byte = source.bytes[at]!;
  if (byte > 1) throw malformed("bool", `Expected a BOOL of 0 or 1, found ${byte}`, at);
  return byte === 1;
}

/** Section 2's BOOL. */
export const BOOL = fixedType("true or false", {
  width: 1,
  lane: ++lanes,
  fits: (value) => typeof value === "boolean",
  read: readBool,
  check: readBool,
  put: (view, at, value: boolean) => view.setInt8(at, value ? 1 : 0),
});
