import { decodeChars, decodeUtf8, validUtf8 } from "#native-text";
import { WINDOW_BYTES, type Source } from "../bytes/source.js";
import { malformed, type PilError } from "../errors/pil-error.js";
import { gatherText } from "./pending.js";

/** Engines copy a substring this short, so remembering one pins nothing else. */
export const SHORT_TEXT = 12;
const TOP_BITS = 0x80808080;
const RECENT_BITS = 12;
const recentTexts = new Array<string>(1 << RECENT_BITS).fill("");
/** For each recent text: its bytes as three words, and its length. */
const recentKeys = new Int32Array(4 << RECENT_BITS);
/** For each length: masks that clear the bytes past it in three words. */
const KEEP = Int32Array.from({ length: 4 * (SHORT_TEXT + 1) }, (_, i) => {
  const kept = (i >> 2) - 4 * (i & 3);
  return kept >= 4 ? -1 : (1 << (8 * Math.max(kept, 0))) - 1;
});

/** In place of a slot, for text that must not be left pending. */
export const NOW = -1;

/** Reads a STRING. Given a `slot`, it may leave the text pending and return a stand-in. */
export function readText(source: Source, start: number, end: number, slot: number): string {
  const length = end - start;
  if (length > SHORT_TEXT || start + SHORT_TEXT > source.capacity) {
    return cutText(source, start, end, length > SHORT_TEXT ? slot : NOW);
  }
  // Short strings tend to repeat. Finding one avoids both building it and collecting it.
  const { view } = source;
  const first = view.getInt32(start, true) & KEEP[4 * length]!;
  const second = view.getInt32(start + 4, true) & KEEP[4 * length + 1]!;
  const third = view.getInt32(start + 8, true) & KEEP[4 * length + 2]!;
  const mixed = first ^ Math.imul(second, 0x85ebca6b) ^ Math.imul(third, 0xc2b2ae35);
  const entry = Math.imul(mixed, 0x9e3779b1) >>> (32 - RECENT_BITS);
  const key = 4 * entry;
  if (
    recentKeys[key] === first &&
    recentKeys[key + 1] === second &&
    recentKeys[key + 2] === third &&
    recentKeys[key + 3] === length
  ) {
    return recentTexts[entry]!;
  }
  const text = cutText(source, start, end, NOW);
  recentKeys[key] = first;
  recentKeys[key + 1] = second;
  recentKeys[key + 2] = third;
  recentKeys[key + 3] = length;
  return (recentTexts[entry] = text);
}

function cutText(source: Source, start: number, end: number, slot: number): string {
  if ((end > source.asciiEnd || start < source.asciiStart) && !findAscii(source, start, end)) {
    // Gathered strings are validated as one, which holds for each if none starts mid-character.
    const later = slot !== NOW && source.bytes[start]! >> 6 !== 2;
    return later ? gatherText(source, start, end, slot) : decodeText(source.bytes, start, end);
  }
  return source.chars.substring(start - source.charsStart, end - source.charsStart);
}

/** Whether a range is ASCII. If so, it and the ASCII after it can then be cut from `chars`. */
export function findAscii(source: Source, start: number, end: number): boolean {
  if (end - start > WINDOW_BYTES) return false;
  const stop = Math.min(source.length, start + WINDOW_BYTES);
  const found = asciiEnd(source, start, stop);
  if (found < end) return false;
  // One native call serves every ASCII string nearby.
  if (end > source.charsEnd || start < source.charsStart) {
    source.chars = decodeChars(source.bytes, start, stop);
    source.charsStart = start;
    source.charsEnd = stop;
  }
  source.asciiStart = start;
  source.asciiEnd = Math.min(found, source.charsEnd);
  return true;
}

/** Where the ASCII from `at` ends, or any place past `stop` if it goes that far. */
function asciiEnd({ bytes, view, capacity }: Source, at: number, stop: number): number {
  for (const last = Math.min(stop, capacity - 16); at < last; at += 16) {
    const a = view.getInt32(at, true);
    const b = view.getInt32(at + 4, true);
    const c = view.getInt32(at + 8, true);
    const d = view.getInt32(at + 12, true);
    if (((a | b | c | d) & TOP_BITS) === 0) continue;
    const found = topBits(a) | (topBits(b) << 4) | (topBits(c) << 8) | (topBits(d) << 12);
    return at + 31 - Math.clz32(found & -found);
  }
  while (at < stop && bytes[at]! < 0x80) at++;
  return at;
}

/** The top bit of each of four bytes, packed together with the first byte lowest. */
const topBits = (word: number): number => Math.imul(word & TOP_BITS, 0x204081) >>> 28;

/** The text of a range, by one native call. */
export function decodeText(bytes: Uint8Array, start: number, end: number): string {
  const text = decodeUtf8(bytes, start, end);
  if (text === undefined) throw notUtf8(bytes, start, end);
  return text;
}

/** Whether a range is ASCII. False too for one so long that a native check is faster. */
export function isAscii(source: Source, start: number, end: number): boolean {
  return end - start <= WINDOW_BYTES && asciiEnd(source, start, end) >= end;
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
