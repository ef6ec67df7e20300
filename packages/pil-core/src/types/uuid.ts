import { isBytes } from "../bytes/bytes.js";
import type { Source } from "../bytes/source.js";
import { mismatch } from "../errors/mismatch.js";
import { LIST_COST } from "../record/costs.js";
import { fixedType } from "./value-type.js";

const EXPECTED = "a UUID, as text with hyphens or as 16 bytes";
const HYPHEN = 0x2d;
const DIGITS = Uint8Array.from("0123456789abcdef", (digit) => digit.charCodeAt(0));
/** The value of each ASCII hex digit, and -1 for every other character. */
const NIBBLES = Int8Array.from({ length: 128 }, (_, code) => {
  const nibble = parseInt(String.fromCharCode(code), 16);
  return nibble >= 0 ? nibble : -1;
});

const digit = (word: number, shift: number): number => DIGITS[(word >> shift) & 15]!;

/** One call makes a flat string, where joining pieces would make a rope of twenty. */
function read({ view }: Source, at: number): string {
  const a = view.getInt32(at);
  const b = view.getInt32(at + 4);
  const c = view.getInt32(at + 8);
  const d = view.getInt32(at + 12);
  // prettier-ignore
  return String.fromCharCode(
    digit(a, 28), digit(a, 24), digit(a, 20), digit(a, 16),
    digit(a, 12), digit(a, 8), digit(a, 4), digit(a, 0), HYPHEN,
    digit(b, 28), digit(b, 24), digit(b, 20), digit(b, 16), HYPHEN,
    digit(b, 12), digit(b, 8), digit(b, 4), digit(b, 0), HYPHEN,
    digit(c, 28), digit(c, 24), digit(c, 20), digit(c, 16), HYPHEN,
    digit(c, 12), digit(c, 8), digit(c, 4), digit(c, 0),
    digit(d, 28), digit(d, 24), digit(d, 20), digit(d, 16),
    digit(d, 12), digit(d, 8), digit(d, 4), digit(d, 0),
  );
}

/** Where each group of four digits starts in the text. */
const GROUPS = Uint8Array.of(0, 4, 9, 14, 19, 24, 28, 32);

function put(view: DataView, at: number, value: string | Uint8Array): void {
  if (typeof value !== "string") {
    for (let i = 0; i < 16; i++) view.setUint8(at + i, value[i]!);
    return;
  }
  for (let i = 0; i < 8; i++) {
    const from = GROUPS[i]!;
    const a = value.charCodeAt(from);
    const b = value.charCodeAt(from + 1);
    const c = value.charCodeAt(from + 2);
    const d = value.charCodeAt(from + 3);
    const group =
      (a | b | c | d) > 0x7f
        ? -1
        : (NIBBLES[a]! << 12) | (NIBBLES[b]! << 8) | (NIBBLES[c]! << 4) | NIBBLES[d]!;
    const parted = i < 2 || i > 5 || value.charCodeAt(from - 1) === HYPHEN;
    if (group < 0 || !parted) throw mismatch(EXPECTED, value);
    view.setUint16(at + 2 * i, group);
  }
}

/** Section 2's UUID. */
export const UUID = fixedType(EXPECTED, {
  width: 16,
  cost: LIST_COST,
  fits: (value) =>
    typeof value === "string" ? value.length === 36 : isBytes(value) && value.length === 16,
  read,
  put,
});
