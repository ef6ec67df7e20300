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

function put(view: DataView, at: number, value: string | Uint8Array): void {
  if (typeof value !== "string") {
    for (let i = 0; i < 16; i++) view.setUint8(at + i, value[i]!);
    return;
  }
  let faults = 0;
  for (let i = 0, from = 0; i < 16; i++, from += 2) {
    if (from === 8 || from === 13 || from === 18 || from === 23)
      faults |= value.charCodeAt(from++) ^ HYPHEN;
    const high = value.charCodeAt(from);
    const low = value.charCodeAt(from + 1);
    const byte = (NIBBLES[high & 0xff]! << 4) | NIBBLES[low & 0xff]!;
    faults |= (high | low | byte) >> 8;
    view.setUint8(at + i, byte);
  }
  if (faults !== 0) throw mismatch(EXPECTED, value);
}

/** Section 2's UUID. */
export const UUID = fixedWriter("UUID", EXPECTED, {
  fits: (value) =>
    typeof value === "string" ? value.length === LENGTH : isBytes(value) && value.length === 16,
  put,
});
