import { WINDOW_BYTES, type Source } from "../bytes/source.js";
import { fromCodes } from "./codes.js";

/** For each length under 16: masks that clear the bytes past it in four words. */
export const KEEP = Int32Array.from({ length: 4 * 16 }, (_, i) => {
  const kept = (i >> 2) - 4 * (i & 3);
  return kept >= 4 ? -1 : (1 << (8 * Math.max(kept, 0))) - 1;
});

/** Whether a range is ASCII. False too if it is very long, or too near the end to read past. */
export function isAscii({ view, capacity }: Source, start: number, end: number): boolean {
  if (end - start > WINDOW_BYTES || end + 16 > capacity) return false;
  let bits = 0;
  let at = start;
  for (; at + 16 <= end; at += 16) {
    bits |= view.getInt32(at, true) | view.getInt32(at + 4, true);
    bits |= view.getInt32(at + 8, true) | view.getInt32(at + 12, true);
    if (bits & 0x80808080) return false;
  }
  // Masking the rest avoids a second loop, whose length a processor could not guess.
  const keep = 4 * (end - at);
  bits |= (view.getInt32(at, true) & KEEP[keep]!) | (view.getInt32(at + 4, true) & KEEP[keep + 1]!);
  bits |= view.getInt32(at + 8, true) & KEEP[keep + 2]!;
  bits |= view.getInt32(at + 12, true) & KEEP[keep + 3]!;
  return (bits & 0x80808080) === 0;
}

/** Whether a range is ASCII. If so, it can then be cut from `source.chars`. */
export function canCut(source: Source, start: number, end: number): boolean {
  if (!isAscii(source, start, end)) return false;
  // One native call serves every ASCII string nearby.
  if (end > source.charsEnd || start < source.charsStart) {
    source.charsStart = start;
    source.charsEnd = Math.min(source.length, start + WINDOW_BYTES);
    source.chars = fromCodes(source.bytes, start, source.charsEnd, 1);
  }
  return true;
}
