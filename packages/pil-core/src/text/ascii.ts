/** For each length under 16: masks that clear the bytes past it in four words. */
export const PREFIX_MASKS = /* @__PURE__ */ Int32Array.from({ length: 4 * 16 }, (_, i) => {
  const kept = (i >> 2) - 4 * (i & 3);
  return kept >= 4 ? -1 : (1 << (8 * Math.max(kept, 0))) - 1;
});

/** Whether a range is ASCII. It reads up to 16 bytes past the end, which must be there. */
export function isAscii(view: DataView, start: number, end: number): boolean {
  let bits = 0;
  let at = start;
  for (; at + 16 <= end; at += 16) {
    bits |= view.getInt32(at, true) | view.getInt32(at + 4, true);
    bits |= view.getInt32(at + 8, true) | view.getInt32(at + 12, true);
    if (bits & 0x80808080) return false;
  }
  // Masking the rest avoids a second loop, whose length a processor could not guess.
  const keep = 4 * (end - at);
  bits |=
    (view.getInt32(at, true) & PREFIX_MASKS[keep]!) |
    (view.getInt32(at + 4, true) & PREFIX_MASKS[keep + 1]!);
  bits |= view.getInt32(at + 8, true) & PREFIX_MASKS[keep + 2]!;
  bits |= view.getInt32(at + 12, true) & PREFIX_MASKS[keep + 3]!;
  return (bits & 0x80808080) === 0;
}

/** Where the ASCII from `start` ends, or else `limit`. It reads up to 16 bytes past that, which must be there. */
export function asciiEnd(view: DataView, start: number, limit: number): number {
  for (let at = start; at < limit; at += 16) {
    const front = view.getInt32(at, true) | view.getInt32(at + 4, true);
    if (((front | view.getInt32(at + 8, true) | view.getInt32(at + 12, true)) & 0x80808080) === 0)
      continue;
    if ((front & 0x80808080) === 0) at += 8;
    const first = Math.clz32(view.getInt32(at) & 0x80808080) >> 3;
    const second = Math.clz32(view.getInt32(at + 4) & 0x80808080) >> 3;
    return Math.min(at + first + (first >> 2) * second, limit);
  }
  return limit;
}
