import type { Source } from "../bytes/source.js";
import { KEEP } from "../text/ascii.js";

// Short strings tend to repeat. Finding one avoids both building it and collecting it.

/** Engines copy a substring this short, so remembering one pins nothing else. */
export const SHORT_TEXT = 12;
const RECENT_BITS = 12;

/** By entry: the text, once a reader has put it there. */
export const recentTexts = new Array<string | undefined>(1 << RECENT_BITS).fill(undefined);
/** By entry: the text's bytes as three words, and its length. */
const keys = new Int32Array(4 << RECENT_BITS);

/** The entry for a short range, emptied if it was another's. It reads `SHORT_TEXT` bytes. */
export function entryFor({ view }: Source, start: number, length: number): number {
  const first = view.getInt32(start, true) & KEEP[4 * length]!;
  const second = view.getInt32(start + 4, true) & KEEP[4 * length + 1]!;
  const third = view.getInt32(start + 8, true) & KEEP[4 * length + 2]!;
  const mixed = first ^ Math.imul(second, 0x85ebca6b) ^ Math.imul(third, 0xc2b2ae35);
  const entry = Math.imul(mixed, 0x9e3779b1) >>> (32 - RECENT_BITS);
  const key = 4 * entry;
  if (
    keys[key] !== first ||
    keys[key + 1] !== second ||
    keys[key + 2] !== third ||
    keys[key + 3] !== length
  ) {
    keys[key] = first;
    keys[key + 1] = second;
    keys[key + 2] = third;
    keys[key + 3] = length;
    recentTexts[entry] = undefined;
  }
  return entry;
}
