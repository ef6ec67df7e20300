// A native call costs as much as transcoding a hundred characters, and most strings are shorter.

/** The longest text that `toUtf8` takes. */
export const LONGEST_LOOP = 400;

/** The loop writes whole words, which must not reach past the text in a caller's target. */
const scratch = new DataView(new ArrayBuffer(3 * LONGEST_LOOP + 1));

// The top byte of an entry of `ENCODED`: its length in two bits, these flags, and in bits 4 and 5
// what a leading surrogate adds to the first byte of the trailing one.
const TRAILING = 4;
const LEADING = 8;
const KNOWN = 0x80;

/** Each UTF-16 unit's bytes, first lowest, learnt as units are met. A surrogate gives two of four. */
const ENCODED = new Int32Array(0x10000);

function entryOf(unit: number): number {
  const last = 0x80 | (unit & 63);
  const middle = 0x80 | ((unit >> 6) & 63);
  const lead = unit - 0xd7c0;
  const entry = (top: number, a: number, b = 0, c = 0): number =>
    a | (b << 8) | (c << 16) | ((KNOWN | top) << 24);
  if (unit < 0x80) return entry(1, unit);
  if (unit < 0x800) return entry(2, middle | 0x40, last);
  if (unit >> 11 !== 0x1b) return entry(3, 0xe0 | (unit >> 12), middle, last);
  if (unit >= 0xdc00) return entry(2 | TRAILING, middle & 0x8f, last);
  return entry(2 | LEADING | ((lead & 3) << 4), 0xf0 | (lead >> 8), 0x80 | ((lead >> 2) & 63));
}

/** Writes text from the unit at `first` on, and returns its end, or -1 at a lone surrogate. */
export function toUtf8(view: DataView, at: number, text: string, first: number): number {
  const length = fillScratch(text, first);
  let i = 0;
  for (; i + 4 <= length; i += 4) view.setInt32(at + i, scratch.getInt32(i, true), true);
  for (; i < length; i++) view.setInt8(at + i, scratch.getInt8(i));
  return length < 0 ? -1 : at + length;
}

/** It does not branch on a character's width, which a processor could not guess in mixed text. */
function fillScratch(text: string, first: number): number {
  const { length } = text;
  let at = 0;
  let top = 0;
  let unpaired = 0;
  let known = KNOWN;
  for (let i = first; i < length; i++) {
    const entry = ENCODED[text.charCodeAt(i)]!;
    scratch.setInt32(at, entry | (top & 0x30), true);
    // A unit must be TRAILING exactly when the one before it was LEADING, which is one bit higher.
    unpaired |= (top >> 1) ^ (entry >> 24);
    top = entry >> 24;
    known &= top;
    at = (at + (top & 3)) | 0;
  }
  if (known) return (unpaired | (top >> 1)) & TRAILING ? -1 : at;
  for (let i = first; i < length; i++) ENCODED[text.charCodeAt(i)] ||= entryOf(text.charCodeAt(i));
  return fillScratch(text, first);
}
