import { decodeChars, decodeUtf8, validUtf8 } from "#native-text";
import { WINDOW_BYTES, type Source } from "../bytes/source.js";
import { malformed, type PilError } from "../errors/pil-error.js";

/** Engines copy a substring this short, so remembering one pins nothing else. */
const SHORT_TEXT = 12;
const RECENT_BITS = 12;
const recentTexts = new Array<string>(1 << RECENT_BITS).fill("");
/** For each recent text: its bytes as three words, and its length. */
const recentKeys = new Int32Array(4 << RECENT_BITS);
/** For each length: masks that clear the bytes past it in three words. */
const KEEP = Int32Array.from({ length: 4 * (SHORT_TEXT + 1) }, (_, i) => {
  const kept = (i >> 2) - 4 * (i & 3);
  return kept >= 4 ? -1 : (1 << (8 * Math.max(kept, 0))) - 1;
});

/** Reads a STRING. */
export function readText(source: Source, start: number, end: number): string {
  const length = end - start;
  if (length > SHORT_TEXT || start + SHORT_TEXT > source.bytes.length) {
    return buildText(source, start, end);
  }
  // Short strings tend to repeat. Finding one avoids both building it and collecting it.
  const { view } = source;
  const first = view.getInt32(start, true) & KEEP[4 * length]!;
  const second = view.getInt32(start + 4, true) & KEEP[4 * length + 1]!;
  const third = view.getInt32(start + 8, true) & KEEP[4 * length + 2]!;
  const mixed = first ^ Math.imul(second, 0x85ebca6b) ^ Math.imul(third, 0xc2b2ae35);
  const slot = Math.imul(mixed, 0x9e3779b1) >>> (32 - RECENT_BITS);
  const key = 4 * slot;
  if (
    recentKeys[key] === first &&
    recentKeys[key + 1] === second &&
    recentKeys[key + 2] === third &&
    recentKeys[key + 3] === length
  ) {
    return recentTexts[slot]!;
  }
  const text = buildText(source, start, end);
  recentKeys[key] = first;
  recentKeys[key + 1] = second;
  recentKeys[key + 2] = third;
  recentKeys[key + 3] = length;
  return (recentTexts[slot] = text);
}

function buildText(source: Source, start: number, end: number): string {
  if (!isAscii(source, start, end)) return decodeText(source.bytes, start, end);
  // One native call serves every ASCII string nearby.
  if (end > source.charsEnd || start < source.charsStart) {
    source.charsStart = start;
    source.charsEnd = Math.min(source.length, start + WINDOW_BYTES);
    source.chars = decodeChars(source.bytes, start, source.charsEnd);
  }
  return source.chars.substring(start - source.charsStart, end - source.charsStart);
}

/** Searches on past `end`, so that a run of strings takes one loop. False for very long text. */
function isAscii(source: Source, start: number, end: number): boolean {
  if (end <= source.asciiEnd && start >= source.asciiStart) return true;
  if (end - start > WINDOW_BYTES) return false;
  const { bytes, view } = source;
  const stop = Math.min(source.length, start + WINDOW_BYTES);
  let at = start;
  while (
    at + 8 <= stop &&
    !((view.getInt32(at, true) | view.getInt32(at + 4, true)) & 0x80808080)
  ) {
    at += 8;
  }
  while (at < end && bytes[at]! < 0x80) at++;
  source.asciiStart = start;
  source.asciiEnd = at;
  return end <= at;
}

/** The text of a range, by one native call. */
export function decodeText(bytes: Uint8Array, start: number, end: number): string {
  const text = decodeUtf8(bytes, start, end);
  if (text === undefined) throw notUtf8(bytes, start, end);
  return text;
}

/** Validates a STRING without building it. */
export function checkText(source: Source, start: number, end: number): void {
  if (!isAscii(source, start, end)) checkUtf8(source.bytes, start, end);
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
