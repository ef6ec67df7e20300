import { decodeChars, decodeUnits, FEW_CODES } from "#native-text";

// A native call costs as much as transcoding dozens of characters, and most strings are shorter. So
// a caller stages many strings side by side as UTF-16, and cuts them from the one string that they
// make. Like generated code the loop only guards: on bad text it gives -1, and its caller says why.

/** A constant, over which engines compile a tighter loop. It has room for a window full of UUIDs. */
const stagedBytes = new Uint8Array(1 << 16);
const staged = new DataView(stagedBytes.buffer);

/**
 * Stages a range of UTF-8 from unit `at` on, and returns the unit that it ends at. It reads up to
 * four bytes past the end, which must be there.
 */
export function stageText(view: DataView, start: number, end: number, at: number): number {
  while (start < end) {
    const word = view.getInt32(start);
    if (word >= 0) {
      // Four bytes are widened, and the ASCII that they start with is kept.
      const ascii = Math.min(Math.clz32(word & 0x80808080) >> 3, end - start);
      staged.setInt32(2 * at, (word >>> 24) | (word & 0xff0000), true);
      staged.setInt32(2 * at + 4, ((word >> 8) & 0xff) | ((word << 16) & 0xff0000), true);
      start = (start + ascii) | 0;
      at = (at + ascii) | 0;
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
      staged.setUint16(2 * at++, 0xd7c0 + lead, true);
      point = 0xdc00 | ((word >> 2) & 0x3c0) | (word & 63);
      start += 4;
    }
    staged.setUint16(2 * at++, point, true);
  }
  return start === end ? at : -1;
}

/** Each byte's two hex digits, as one little-endian pair of units. */
const DIGITS = Int32Array.from({ length: 256 }, (_, byte) => {
  const digits = (256 + byte).toString(16);
  return digits.charCodeAt(1) | (digits.charCodeAt(2) << 16);
});

/** Stages the text of the UUID at `start` likewise. */
export function stageUuid(view: DataView, start: number, at: number): number {
  for (let i = 0; i < 16; i += 2, at += 4) {
    if (i >= 4 && i <= 10) staged.setUint16(2 * at++, 0x2d, true);
    staged.setInt32(2 * at, DIGITS[view.getUint8(start + i)]!, true);
    staged.setInt32(2 * at + 4, DIGITS[view.getUint8(start + i + 1)]!, true);
  }
  return at;
}

/** The string of the first `length` staged units. */
export function stagedText(length: number): string {
  return length > FEW_CODES
    ? decodeUnits(stagedBytes, 0, 2 * length)
    : fromFewCodes(stagedBytes, 0, length, 2);
}

/** One character for each byte of a range, right wherever the byte is ASCII. */
export function asciiText(bytes: Uint8Array, start: number, end: number): string {
  return end - start > FEW_CODES
    ? decodeChars(bytes, start, end)
    : fromFewCodes(bytes, start, end - start, 1);
}

/** A list of arguments for each length, as making one costs more than the string. */
const lists: number[][] = [];

function fromFewCodes(bytes: Uint8Array, start: number, length: number, width: number): string {
  const list = (lists[length] ??= Array.from({ length }, () => 0));
  for (let i = 0; i < length; i++, start += width) {
    list[i] = width === 1 ? bytes[start]! : bytes[start]! | (bytes[start + 1]! << 8);
  }
  return String.fromCharCode.apply(null, list);
}
