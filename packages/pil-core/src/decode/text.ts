import type { Source } from "../bytes/source.js";
import { isAscii } from "../text/ascii.js";
import { asciiText, stagedText, stageText } from "../text/from-utf8.js";
import { decodeText } from "../text/read.js";
import { WINDOW_BYTES } from "./window.js";

/** Reads a STRING. */
export function readText(source: Source, start: number, end: number): string {
  if (canCut(source, start, end)) {
    return source.chars.substring(start - source.charsStart, end - source.charsStart);
  }
  source.nonAsciiStrings++;
  const length = suitsLoops(source, start, end) ? stageText(source.view, start, end, 0) : -1;
  return length < 0 ? decodeText(source.bytes, start, end) : stagedText(length);
}

/** Whether a range suits the loops, which read a little past its end. Native calls take any other. */
export function suitsLoops({ capacity }: Source, start: number, end: number): boolean {
  return end - start <= WINDOW_BYTES && end + 16 <= capacity;
}

/** Whether a range is ASCII. False too where it does not suit the loops. */
export function isShortAscii(source: Source, start: number, end: number): boolean {
  return suitsLoops(source, start, end) && isAscii(source.view, start, end);
}

/** Whether a range is short ASCII. If so, it can then be cut from `source.chars`. */
export function canCut(source: Source, start: number, end: number): boolean {
  if (!isShortAscii(source, start, end)) return false;
  // One native call serves every ASCII string nearby.
  if (end > source.charsEnd || start < source.charsStart) {
    source.charsStart = start;
    source.charsEnd = Math.min(source.length, start + WINDOW_BYTES);
    source.chars = asciiText(source.bytes, start, source.charsEnd);
  }
  return true;
}
