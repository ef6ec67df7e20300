import { viewOf } from "@pilpack/core/scan";

// Text as bytes, four at a time where that pays. Words are little-endian, so the first byte is lowest.

export const TAB = 0x09;
export const LF = 0x0a;
export const CR = 0x0d;
export const SPACE = 0x20;
export const QUOTE = 0x22;
export const APOSTROPHE = 0x27;
export const PLUS = 0x2b;
export const COMMA = 0x2c;
export const MINUS = 0x2d;
export const POINT = 0x2e;
export const ZERO = 0x30;
export const COLON = 0x3a;
export const OPEN_BRACKET = 0x5b;
export const BACKSLASH = 0x5c;
export const CLOSE_BRACKET = 0x5d;
export const OPEN_BRACE = 0x7b;
export const CLOSE_BRACE = 0x7d;

/** The words `null`, `true` and `fals`. */
export const NULL_WORD = 0x6c6c756e;
export const TRUE_WORD = 0x65757274;
export const FALS_WORD = 0x736c6166;

/** A byte times this is a word of that byte. */
export const EACH_BYTE = 0x01010101;

const NUMBER_TYPES = [
  [8, "Float64"],
  [4, "Int32"],
  [2, "Uint16"],
  [1, "Uint8"],
] as const;

export const utf8 = new TextEncoder();

export function countLines(text: Uint8Array): number {
  let count = 0;
  for (let at = text.indexOf(LF); at >= 0; at = text.indexOf(LF, at + 1)) count++;
  return count;
}

/** Marks the first byte that JSON escapes, if any: a quote, a backslash or a control character. */
export function markEscaped(word: number): number {
  const below = (word ^ 0x02020202) - 0x21212121;
  return (below | ((word ^ 0x5c5c5c5c) - 0x01010101)) & ~word & 0x80808080;
}

/** Marks the first byte that is CR or less, or is the byte of one of two other words. */
export function markStops(word: number, one: number, other: number): number {
  const equal = ((word ^ one) - 0x01010101) | ((word ^ other) - 0x01010101);
  return (equal | (word - 0x0e0e0e0e)) & ~word & 0x80808080;
}

/** How many bytes of a word come before the first that is not zero. */
export function zerosBefore(word: number): number {
  return (32 - Math.clz32(~word & (word - 1))) >> 3;
}

/** Copies in whole words, so up to three more bytes are read and written. Returns the copy's end. */
export function copyWords(
  from: DataView,
  start: number,
  length: number,
  to: DataView,
  at: number,
): number {
  for (let i = 0; i < length; i += 4) to.setInt32(at + i, from.getInt32(start + i, true), true);
  return at + length;
}

// Eight bytes of UTF-8 are never NaN or -0 as a double, so they are copied and compared as one.

/** Copies UTF-8, and may read and write up to seven more bytes. Returns the copy's end. */
export function copyText(
  from: DataView,
  start: number,
  length: number,
  to: DataView,
  at: number,
): number {
  let i = 0;
  for (; i + 8 < length; i += 8) to.setFloat64(at + i, from.getFloat64(start + i, true), true);
  to.setInt32(at + i, from.getInt32(start + i, true), true);
  to.setInt32(at + i + 4, from.getInt32(start + i + 4, true), true);
  return at + length;
}

/** The first `length` bytes of a word, which are up to four. */
export function firstBytes(word: number, length: number): number {
  return word & ~((-1 << (4 * length)) << (4 * length));
}

/** Whether two ranges hold the same UTF-8. Up to four more bytes are read. */
export function areSame(
  a: DataView,
  aStart: number,
  b: DataView,
  bStart: number,
  length: number,
): boolean {
  if (length < 8) {
    const last = Math.max(length - 4, 0);
    const ends = a.getInt32(aStart + last, true) ^ b.getInt32(bStart + last, true);
    const starts = a.getInt32(aStart, true) ^ b.getInt32(bStart, true);
    return firstBytes(starts | ends, length - last) === 0;
  }
  const last = length - 8;
  for (let i = 0; i < last; i += 8) {
    if (a.getFloat64(aStart + i, true) !== b.getFloat64(bStart + i, true)) return false;
  }
  return a.getFloat64(aStart + last, true) === b.getFloat64(bStart + last, true);
}

/** Whether the character at `at` is one that `trim` takes off. */
export function isSpaceAt(view: DataView, at: number): boolean {
  const lead = view.getUint8(at);
  if (lead < 0x80) return lead === SPACE || (lead >= TAB && lead <= CR);
  const second = view.getUint8(at + 1) & 63;
  if (lead < 0xe0) return lead === 0xc2 && second === 0x20;
  const code = ((lead & 31) << 12) | (second << 6) | (view.getUint8(at + 2) & 63);
  return (code <= 0x3000 || code === 0xfeff) && /\s/.test(String.fromCharCode(code));
}

/** Some text as the fewest numbers of one type that cover it, with their places. The last may overlap. */
export function numbersOf(text: string): { type: string; at: number; value: number }[] {
  const view = viewOf(utf8.encode(text));
  const { byteLength: length } = view;
  const [width, type] = NUMBER_TYPES.find(([width]) => width <= length) ?? NUMBER_TYPES[3];
  return Array.from({ length: Math.ceil(length / width) }, (_, index) => {
    const at = Math.min(width * index, length - width);
    return { type, at, value: view[`get${type}`](at, true) };
  });
}
