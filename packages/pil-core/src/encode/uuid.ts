import { isBytes } from "../bytes/bytes.js";
import { mismatch } from "../errors/mismatch.js";
import { fixedWriter } from "./type-writer.js";

const EXPECTED = "a UUID, as text with hyphens or as 16 bytes";
const LENGTH = 36;
const HYPHEN = 0x2d;

/** The value of each hex digit, and -1 for every other character up to U+00FF. */
const NIBBLES = Int8Array.from({ length: 256 }, (_, code) => {
  const nibble = parseInt(String.fromCharCode(code), 16);
  return nibble >= 0 ? nibble : -1;
});

/** Where the nth group of four digits starts in the text. */
const GROUPS = Uint8Array.of(0, 4, 9, 14, 19, 24, 28, 32);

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
export const UUID = fixedWriter("UUID", EXPECTED, {
  fits: (value) =>
    typeof value === "string" ? value.length === LENGTH : isBytes(value) && value.length === 16,
  put,
});
