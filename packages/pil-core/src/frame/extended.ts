import { viewOf } from "../bytes/bytes.js";
import { malformed, type PilError } from "../errors/pil-error.js";

/** The first value that takes more than two bytes. */
export const FIRST_WIDE = 0xffff;
const FIRST_HUGE = 0xffffffff;

/** The length of section 5's extended integer for `value`. Only the shortest form is valid. */
export function extendedSize(value: number): number {
  return value < FIRST_WIDE ? 2 : value < FIRST_HUGE ? 6 : 14;
}

/** The extended integer at `at`, or -1 if `end` cuts it. One past 2⁵³ is rounded, and too large. */
export function readExtended(bytes: Uint8Array, at: number, end: number): number {
  if (at + 2 > end) return -1;
  const value = bytes[at]! | (bytes[at + 1]! << 8);
  return value < FIRST_WIDE ? value : readWide(bytes, at, end);
}

function readWide(bytes: Uint8Array, at: number, end: number): number {
  if (at + 6 > end) return -1;
  const view = viewOf(bytes);
  let value = view.getUint32(at + 2, true);
  const size = value === FIRST_HUGE ? 14 : 6;
  if (at + size > end) return -1;
  if (size === 14) value = Number(view.getBigUint64(at + 6, true));
  if (extendedSize(value) === size) return value;
  const detail = `Expected ${value} in ${extendedSize(value)} bytes, found it in ${size}`;
  throw malformed("length-not-minimal", detail, at);
}

/** Writes an extended integer, and returns its end. Nothing that we write needs the 14-byte form. */
export function writeExtended(bytes: Uint8Array, at: number, value: number): number {
  const short = Math.min(value, FIRST_WIDE);
  bytes[at] = short;
  bytes[at + 1] = short >> 8;
  if (value < FIRST_WIDE) return at + 2;
  viewOf(bytes).setUint32(at + 2, value, true);
  return at + 6;
}

/** The refusal of an End Offset that is less than the one before it. */
export function decreasingOffset(previous: number, found: number, at: number): PilError {
  const detail = `Expected an End Offset of at least ${previous}, found ${found}`;
  return malformed("offset-order", detail, at);
}
