import { decodeUtf8, FEW_TO_CHECK, validUtf8 } from "#native-text";
import { copyToSpare, inputWindow, WINDOW_BYTES, type Source } from "../bytes/source.js";
import { malformed, type PilError } from "../errors/pil-error.js";
import { canCut, isAscii } from "./ascii.js";
import { pendingUnits } from "./pending.js";
import { entryFor, recentTexts, SHORT_TEXT } from "./recent.js";
import { toUtf16 } from "./transcode.js";

/** Past this many bytes, native calls for one string repay their cost. */
const LONG_TEXT = 768;

/** Reads a STRING. Given the index of its `field`, it may leave the text pending and return "". */
export function readText(source: Source, start: number, end: number, field?: number): string {
  if (end - start > SHORT_TEXT) return makeText(source, start, end, field);
  if (start + SHORT_TEXT > source.capacity) return makeText(source, start, end);
  return (recentTexts[entryFor(source, start, end - start)] ??= makeText(source, start, end));
}

function makeText(source: Source, start: number, end: number, field?: number): string {
  if (canCut(source, start, end)) {
    return source.chars.substring(start - source.charsStart, end - source.charsStart);
  }
  const unitsEnd = end - start <= LONG_TEXT ? transcode(source, start, end) : -1;
  return unitsEnd < 0
    ? decodeText(source.bytes, start, end)
    : pendingUnits.take(source, unitsEnd, field);
}

/** Puts a short range after `pendingUnits`, and returns its end there, or -1 if it is not UTF-8. */
function transcode(source: Source, start: number, end: number): number {
  if (source === inputWindow) return toUtf16(start, end, pendingUnits.length);
  copyToSpare(source.bytes, start, end);
  return toUtf16(WINDOW_BYTES, WINDOW_BYTES + end - start, pendingUnits.length);
}

/** The text of a range, by one native call. */
export function decodeText(bytes: Uint8Array, start: number, end: number): string {
  const text = decodeUtf8(bytes, start, end);
  if (text === undefined) throw notUtf8(bytes, start, end);
  return text;
}

/** Validates a STRING without building it. */
export function checkText(source: Source, start: number, end: number): void {
  if (isAscii(source, start, end)) return;
  if (end - start <= FEW_TO_CHECK && transcode(source, start, end) >= 0) return;
  checkUtf8(source.bytes, start, end);
}

/** Validates a range, by one native call. */
export function checkUtf8(bytes: Uint8Array, start: number, end: number): void {
  if (!validUtf8(bytes, start, end)) throw notUtf8(bytes, start, end);
}

function notUtf8(bytes: Uint8Array, start: number, end: number): PilError {
  // A lenient round trip first differs where it met the bad byte.
  const range = new Uint8Array(bytes.subarray(start, end));
  const mended = new TextEncoder().encode(
    new TextDecoder("utf-8", { ignoreBOM: true }).decode(range),
  );
  const bad = Math.max(
    range.findIndex((byte, i) => byte !== mended[i]),
    0,
  );
  return malformed("utf8", "Expected text, found bytes that are not valid UTF-8", start + bad);
}
