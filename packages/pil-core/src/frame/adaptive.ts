// Section 4. A selector is the base-2 logarithm of the stored width. Widths vary from value to
// value, so the code here avoids branching on them: a wrong guess costs more than all the rest.

/** The selector that a magnitude of up to 32 bits needs, by its count of leading zeros. */
export const SELECTORS = /* @__PURE__ */ Uint8Array.from(
  { length: 33 },
  (_, zeros) => 2 - +(zeros > 15) - +(zeros > 23),
);

/** The selector of `bits` bits that starts `bit` bits into the width mask at `at`. */
export function readSelector(bytes: Uint8Array, at: number, bit: number, bits: number): number {
  const pair = (bytes[at + (bit >> 3)]! << 8) | bytes[at + ((bit + bits - 1) >> 3)]!;
  return (pair >> (16 - (bit & 7) - bits)) & (2 * bits - 1);
}

/** Adds the selector for a stored `width` to a width mask that began as zeros. */
export function writeSelector(
  bytes: Uint8Array,
  at: number,
  bit: number,
  bits: number,
  width: number,
): void {
  const pair = (31 - Math.clz32(width)) << (16 - (bit & 7) - bits);
  bytes[at + (bit >> 3)]! |= pair >> 8;
  bytes[at + ((bit + bits - 1) >> 3)]! |= pair;
}

/** The fewest bytes that hold the 64-bit integer with these halves. */
export function smallestWidth(low: number, high: number, signed: boolean): number {
  const sign = signed ? low >> 31 : 0;
  return high === sign ? 1 << SELECTORS[Math.clz32(signed ? (low ^ sign) << 1 : low)]! : 8;
}
