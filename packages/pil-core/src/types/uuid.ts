import { isBytes } from "../bytes/bytes.js";
import type { Source } from "../bytes/source.js";
import { mismatch } from "../errors/mismatch.js";
import { LIST_COST } from "../record/costs.js";
import { pendingChars } from "../text/pending.js";
import { fixedType } from "./value-type.js";

const EXPECTED = "a UUID, as text with hyphens or as 16 bytes";
const LENGTH = 36;
const HYPHEN = 0x2d;

/** Each byte's two hex digits, as one little-endian pair of characters. */
const PAIRS = Uint16Array.from({ length: 256 }, (_, byte) => {
  const pair = byte.toString(16).padStart(2, "0");
  return pair.charCodeAt(0) | (pair.charCodeAt(1) << 8);
});

/** The value of each hex digit, and -1 for every other character up to U+00FF. */
const NIBBLES = Int8Array.from({ length: 256 }, (_, code) => {
  const nibble = parseInt(String.fromCharCode(code), 16);
  return nibble >= 0 ? nibble : -1;
});

/** Where the nth group of four digits starts in the text. */
const GROUPS = Uint8Array.of(0, 4, 9, 14, 19, 24, 28, 32);

const text = pendingChars.view;

function read(source: Source, at: number, _: number, field?: number): string {
  const { view } = source;
  const start = pendingChars.length;
  const a = view.getInt32(at, true);
  const b = view.getInt32(at + 4, true);
  const c = view.getInt32(at + 8, true);
  const d = view.getInt32(at + 12, true);
  for (let i = 8; i < 24; i += 5) text.setInt8(start + i, HYPHEN);
  text.setInt32(start, digits(a), true);
  text.setInt32(start + 4, digits(a >> 16), true);
  text.setInt32(start + 9, digits(b), true);
  text.setInt32(start + 14, digits(b >> 16), true);
  text.setInt32(start + 19, digits(c), true);
  text.setInt32(start + 24, digits(c >> 16), true);
  text.setInt32(start + 28, digits(d), true);
  text.setInt32(start + 32, digits(d >> 16), true);
  return pendingChars.take(source, start + LENGTH, field);
}

/** The four digits of a word's low two bytes. */
const digits = (word: number): number => PAIRS[word & 0xff]! | (PAIRS[(word >> 8) & 0xff]! << 16);

function put(view: DataView, at: number, value: string | Uint8Array): void {
  if (typeof value !== "string") {
    for (let i = 0; i < 16; i++) view.setUint8(at + i, value[i]!);
    return;
  }
  let faults = 0;
  for (let i = 8; i < 24; i += 5) faults |= value.charCodeAt(i) ^ HYPHEN;
  for (let i = 0; i < 8; i++) {
    const from = GROUPS[i]!;
    const a = value.charCodeAt(from);
    const b = value.charCodeAt(from + 1);
    const c = value.charCodeAt(from + 2);
    const d = value.charCodeAt(from + 3);
    const group =
      (NIBBLES[a & 0xff]! << 12) |
      (NIBBLES[b & 0xff]! << 8) |
      (NIBBLES[c & 0xff]! << 4) |
      NIBBLES[d & 0xff]!;
    faults |= ((a | b | c | d) >> 8) | (group >> 16);
    view.setUint16(at + 2 * i, group);
  }
  if (faults !== 0) throw mismatch(EXPECTED, value);
}

/** Section 2's UUID. */
export const UUID = fixedType(EXPECTED, {
  width: 16,
  cost: LIST_COST,
  fits: (value) =>
    typeof value === "string" ? value.length === LENGTH : isBytes(value) && value.length === 16,
  read,
  put,
});
