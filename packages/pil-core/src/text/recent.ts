import type { Source } from "../bytes/source.js";
import { KEEP } from "./ascii.js";

// Short strings tend to repeat. Finding one avoids both building it and collecting it.

/** Engines copy a substring this short, so remembering one pins nothing else. */
export const SHORT_TEXT = 12;
/** The longest text that can be remembered. */
export const LONGEST_RECENT = 44;

const SHORT_BITS = 12;
/** Longer strings that are worth keeping are names of things, and there are few of them. */
const LONGER_BITS = 9;
const ENTRIES = (1 << SHORT_BITS) + (1 << LONGER_BITS);

/** By entry: the text, once a reader has put it there. */
export const recentTexts = new Array<string | undefined>(ENTRIES).fill(undefined);
/** By entry: the text's first three words, and its length. */
const heads = new Int32Array(4 * ENTRIES);
/** For each longer text, its other words. */
const tails = new Int32Array(8 << LONGER_BITS);

/**
 * The entry for some bytes, with `SHORT_TEXT` to spare after them. If it was not theirs it now is,
 * and its number is given inverted.
 */
export function entryFor({ view }: Source, start: number, end: number): number {
  const length = end - start;
  const keep = 4 * Math.min(length, SHORT_TEXT);
  const first = view.getInt32(start, true) & KEEP[keep]!;
  const second = view.getInt32(start + 4, true) & KEEP[keep + 1]!;
  const third = view.getInt32(start + 8, true) & KEEP[keep + 2]!;
  const mixed = first ^ Math.imul(second, 0x85ebca6b) ^ Math.imul(third, 0xc2b2ae35);
  let entry = Math.imul(mixed, 0x9e3779b1) >>> (32 - SHORT_BITS);
  let changed = 0;
  if (length > SHORT_TEXT) {
    entry = Math.imul(mixed ^ view.getInt32(end - 4), 0x9e3779b1) >>> (32 - LONGER_BITS);
    for (let at = end - 4, i = 8 * entry; at > start + 8; at -= 4, i++) {
      changed |= tails[i]! ^ (tails[i] = view.getInt32(at, true));
    }
    entry += 1 << SHORT_BITS;
  }
  const key = 4 * entry;
  changed |= (heads[key]! ^ first) | (heads[key + 1]! ^ second) | (heads[key + 2]! ^ third);
  if (changed === 0 && heads[key + 3] === length) return entry;
  heads[key] = first;
  heads[key + 1] = second;
  heads[key + 2] = third;
  heads[key + 3] = length;
  recentTexts[entry] = undefined;
  return ~entry;
}
