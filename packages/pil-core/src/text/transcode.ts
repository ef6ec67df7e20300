import { inputWindow } from "../bytes/source.js";
import { pendingUnits } from "./pending.js";

// A native call costs as much as transcoding a hundred characters, and most strings are shorter.
// Like generated code these loops only guard: on bad text they give -1, and their caller says why.
// Their buffers are constants, over which engines compile a much tighter loop.

const from = inputWindow.view;
const to = pendingUnits.view;

/** Turns UTF-8 in the window into UTF-16 at `at` in `pendingUnits`, and returns its end there. */
export function toUtf16(start: number, end: number, at: number): number {
  while (start < end) {
    const word = from.getInt32(start);
    if (word >= 0) {
      // Eight bytes are widened, and the ASCII that they start with is kept.
      const next = from.getInt32(start + 4);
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
    if (((word ^ 0xc0800000) & 0xe0c00000) === 0) {
      point = ((word >> 18) & 0x7c0) | ((word >> 16) & 63);
      if (point < 0x80) return -1;
      start += 2;
    } else if (((word ^ 0xe0808000) & 0xf0c0c000) === 0) {
      point = ((word >> 12) & 0xf000) | ((word >> 10) & 0xfc0) | ((word >> 8) & 63);
      if (point < 0x800 || point >> 11 === 0x1b) return -1;
      start += 3;
    } else {
      const lead = ((word >> 16) & 0x700) | ((word >> 14) & 0xfc) | ((word >> 12) & 3);
      if ((word ^ 0xf0808080) & 0xf8c0c0c0 || lead < 0x40 || lead >= 0x440) return -1;
      to.setUint16(at, 0xd7c0 + lead, true);
      point = 0xdc00 | ((word >> 2) & 0x3c0) | (word & 63);
      start += 4;
      at += 2;
    }
    to.setUint16(at, point, true);
    at += 2;
  }
  return start === end ? at : -1;
}

function widen(word: number, at: number): void {
  to.setInt32(at, (word >>> 24) | (word & 0xff0000), true);
  to.setInt32(at + 4, ((word >> 8) & 0xff) | ((word << 16) & 0xff0000), true);
}

/** The longest text that `toUtf8` takes. */
export const LONGEST_LOOP = 400;

/** Where `toUtf8` leaves its result. */
export const utf8 = new DataView(new ArrayBuffer(3 * LONGEST_LOOP + 1));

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

/**
 * Turns text from the unit at `first` on into `utf8`, and returns its length there. It does not
 * branch on a character's width, which a processor could not guess in mixed text.
 */
export function toUtf8(text: string, first: number): number {
  const { length } = text;
  let at = 0;
  let top = 0;
  let unpaired = 0;
  let known = KNOWN;
  for (let i = first; i < length; i++) {
    const entry = ENCODED[text.charCodeAt(i)]!;
    utf8.setInt32(at, entry | (top & 0x30), true);
    // A unit must be TRAILING exactly when the one before it was LEADING, which is one bit higher.
    unpaired |= (top >> 1) ^ (entry >> 24);
    top = entry >> 24;
    known &= top;
    at = (at + (top & 3)) | 0;
  }
  if (known) return (unpaired | (top >> 1)) & TRAILING ? -1 : at;
  for (let i = first; i < length; i++) ENCODED[text.charCodeAt(i)] ||= entryOf(text.charCodeAt(i));
  return toUtf8(text, first);
}
