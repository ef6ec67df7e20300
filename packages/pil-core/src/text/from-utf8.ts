import { decodeChars, decodeUnits, decodeUtf8, FEW_CODES, LOOP_BYTES } from "#native-text";
import { isAscii, KEEP } from "./ascii.js";

// A native call costs as much as transcoding dozens of characters, and most strings are shorter. So
// a caller stages many strings side by side, and cuts them from the one string that they all make.
// The buffers are constants, over which engines compile much tighter loops.

/** Room for a window full of UUIDs, and for those of a frame that runs past its end. */
const STAGE_BYTES = 1 << 15;
const stage = new Uint8Array(STAGE_BYTES);
const staged = new DataView(stage.buffer);
const units = new DataView(new ArrayBuffer(2 * STAGE_BYTES));
const unitBytes = new Uint8Array(units.buffer);

/** A count that no sum of real ones makes up for. */
const NEVER = -2 * STAGE_BYTES;

/**
 * Stages a range at `at`, and returns its length in UTF-16 units. That is wrong only if the range is
 * not UTF-8. It reads up to four bytes past the end, which must be there.
 */
export function stageText(view: DataView, start: number, end: number, at: number): number {
  // A range that starts inside a character would be made whole by its neighbour.
  let count = start < end && view.getInt8(start) < -0x40 ? NEVER : 0;
  for (; start + 4 <= end; start += 4, at += 4) {
    const word = view.getInt32(start, true);
    staged.setInt32(at, word, true);
    count = (count + unitsIn(word)) | 0;
  }
  const last = view.getInt32(start, true) & KEEP[4 * (end - start)]!;
  staged.setInt32(at, last, true);
  return count + unitsIn(last) - (start + 4 - end);
}

/** Each byte that starts a character is a unit, and one that starts four bytes is two. */
function unitsIn(word: number): number {
  const starts = ((~word >>> 7) | (word >>> 6)) & 0x01010101;
  const topTwo = word & (word << 1);
  const pairs = ((topTwo & (topTwo << 2)) >>> 7) & 0x01010101;
  return Math.imul(starts + pairs, 0x01010101) >>> 24;
}

/** The length of a UUID's text. */
export const UUID_LENGTH = 36;

/** Each byte's two hex digits, as one little-endian pair of characters. */
const DIGITS = Uint16Array.from({ length: 256 }, (_, byte) => {
  const digit = (nibble: number): number => "0123456789abcdef".charCodeAt(nibble);
  return digit(byte >> 4) | (digit(byte & 15) << 8);
});

/** Stages the text of the UUID at `start`. */
export function stageUuid(view: DataView, start: number, at: number): void {
  for (let i = 8; i < 24; i += 5) staged.setInt8(at + i, 0x2d);
  stageDigits(view.getInt32(start, true), at, at + 4);
  stageDigits(view.getInt32(start + 4, true), at + 9, at + 14);
  stageDigits(view.getInt32(start + 8, true), at + 19, at + 24);
  stageDigits(view.getInt32(start + 12, true), at + 28, at + 32);
}

function stageDigits(word: number, first: number, second: number): void {
  staged.setInt32(first, DIGITS[word & 0xff]! | (DIGITS[(word >> 8) & 0xff]! << 16), true);
  staged.setInt32(second, DIGITS[(word >> 16) & 0xff]! | (DIGITS[word >>> 24]! << 16), true);
}

/** The text of the first `length` staged bytes, or undefined if they are not UTF-8. */
export function stagedText(length: number): string | undefined {
  if (isAscii(staged, 0, length)) return asciiText(stage, 0, length);
  if (length > LOOP_BYTES) return decodeUtf8(stage, 0, length);
  const end = toUtf16(length);
  if (end < 0) return undefined;
  return end > 2 * FEW_CODES ? decodeUnits(unitBytes, 0, end) : fromFewCodes(unitBytes, 0, end, 2);
}

/** Whether the first `length` staged bytes are UTF-8. */
export function isStagedUtf8(length: number): boolean {
  return toUtf16(length) >= 0;
}

/** One character for each byte of a range, right wherever the byte is ASCII. */
export function asciiText(bytes: Uint8Array, start: number, end: number): string {
  return end - start > FEW_CODES
    ? decodeChars(bytes, start, end)
    : fromFewCodes(bytes, start, end, 1);
}

/** A list of arguments for each length, as making one costs more than the string. */
const lists: number[][] = [];

function fromFewCodes(bytes: Uint8Array, start: number, end: number, width: number): string {
  const length = (end - start) >> (width - 1);
  const list = (lists[length] ??= Array.from({ length }, () => 0));
  for (let i = 0; i < length; i++, start += width) {
    list[i] = width === 1 ? bytes[start]! : bytes[start]! | (bytes[start + 1]! << 8);
  }
  return String.fromCharCode.apply(null, list);
}

/** Turns the staged bytes into `units`, and returns their end there, or -1 if they are not UTF-8. */
function toUtf16(end: number): number {
  let start = 0;
  let at = 0;
  while (start < end) {
    const word = staged.getInt32(start);
    if (word >= 0) {
      // Eight bytes are widened, and the ASCII that they start with is kept.
      const next = staged.getInt32(start + 4);
      const first = Math.clz32(word & 0x80808080) >> 3;
      const ascii = first + ((Math.clz32(next & 0x80808080) >> 3) & -(first >> 2));
      widen(word, at);
      widen(next, at + 8);
      if (start + ascii >= end) return at + 2 * (end - start);
      start = (start + ascii) | 0;
      at = (at + 2 * ascii) | 0;
      continue;
    }
    let point: number;
    if (((word ^ 0xe0808000) & 0xf0c0c000) === 0) {
      point = ((word >> 12) & 0xf000) | ((word >> 10) & 0xfc0) | ((word >> 8) & 63);
      if (point < 0x800 || point >> 11 === 0x1b) return -1;
      start += 3;
    } else if (((word ^ 0xc0800000) & 0xe0c00000) === 0) {
      point = ((word >> 18) & 0x7c0) | ((word >> 16) & 63);
      if (point < 0x80) return -1;
      start += 2;
    } else {
      const lead = ((word >> 16) & 0x700) | ((word >> 14) & 0xfc) | ((word >> 12) & 3);
      if ((word ^ 0xf0808080) & 0xf8c0c0c0 || lead < 0x40 || lead >= 0x440) return -1;
      units.setUint16(at, 0xd7c0 + lead, true);
      point = 0xdc00 | ((word >> 2) & 0x3c0) | (word & 63);
      start += 4;
      at += 2;
    }
    units.setUint16(at, point, true);
    at += 2;
  }
  return start === end ? at : -1;
}

function widen(word: number, at: number): void {
  units.setInt32(at, (word >>> 24) | (word & 0xff0000), true);
  units.setInt32(at + 4, ((word >> 8) & 0xff) | ((word << 16) & 0xff0000), true);
}
