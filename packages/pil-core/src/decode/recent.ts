import type { Source } from "../bytes/source.js";
import { PREFIX_MASKS } from "../text/ascii.js";
import { readText } from "./text.js";

// Short strings tend to repeat. Finding one avoids both building it and collecting it.

/** Engines copy a substring this short, so remembering one pins nothing else. */
export const SHORT_TEXT = 12;
const RECENT_BITS = 12;

const texts = new Array<string>(1 << RECENT_BITS).fill("");
/** For each text: its bytes as three words, and their number. Zeros stand for the empty string. */
const keys = new Int32Array(4 << RECENT_BITS);

/** `readText`, which looks for a short string among the recent ones first. */
export function readRecentText(source: Source, start: number, end: number): string {
  const { view } = source;
  const length = end - start;
  if (length > SHORT_TEXT || start + SHORT_TEXT > source.capacity)
    return readText(source, start, end);
  const first = view.getInt32(start, true) & PREFIX_MASKS[4 * length]!;
  const second = view.getInt32(start + 4, true) & PREFIX_MASKS[4 * length + 1]!;
  const third = view.getInt32(start + 8, true) & PREFIX_MASKS[4 * length + 2]!;
  const mixed = first ^ Math.imul(second, 0x85ebca6b) ^ Math.imul(third, 0xc2b2ae35);
  const entry = Math.imul(mixed, 0x9e3779b1) >>> (32 - RECENT_BITS);
  const key = 4 * entry;
  if (
    keys[key] !== first ||
    keys[key + 1] !== second ||
    keys[key + 2] !== third ||
    keys[key + 3] !== length
  ) {
    texts[entry] = readText(source, start, end);
    keys[key] = first;
    keys[key + 1] = second;
    keys[key + 2] = third;
    keys[key + 3] = length;
  }
  return texts[entry]!;
}
