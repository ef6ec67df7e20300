import type { Source } from "../bytes/source.js";
import { asciiEnd, isAscii } from "../text/ascii.js";
import { asciiText, stagedText, stageText } from "../text/from-utf8.js";
import { decodeText } from "../text/read.js";
import { WINDOW_BYTES } from "./window.js";

/** Reads a STRING. */
export function readText(source: Source, start: number, end: number): string {
  if ((end <= source.asciiEnd && start >= source.asciiStart) || canCut(source, start, end)) {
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

/**
 * Where the ASCII from `start` ends, or else `limit`. If that is at `least` or beyond, strings can be
 * cut from `source.chars` up to there; if not it gives -1. The range must suit the loops.
 */
export function asciiRun(source: Source, start: number, least: number, limit: number): number {
  const end = asciiEnd(source.view, start, limit);
  if (end < least) return -1;
  // One native call serves every ASCII string nearby.
  if (end > source.charsEnd || start < source.charsStart) {
    source.charsStart = start;
    source.charsEnd = Math.min(source.length, start + WINDOW_BYTES);
    source.chars = asciiText(source.bytes, start, source.charsEnd);
  }
  source.asciiStart = start;
  return (source.asciiEnd = end);
}

/** Whether a range is short ASCII. It looks further, as the next few strings are likely to be ASCII too. */
function canCut(source: Source, start: number, end: number): boolean {
  const { length, capacity, charsEnd } = source;
  const limit = Math.min(
    length,
    capacity - 16,
    end <= charsEnd ? charsEnd : Infinity,
    start + WINDOW_BYTES,
  );
  return asciiRun(source, start, end, limit) >= 0;
}
