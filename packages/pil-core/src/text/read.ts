import { decodeChars, decodeUtf8, validUtf8 } from "#native-text";
import { WINDOW_BYTES, type Source } from "../bytes/source.js";
import { malformed, type PilError } from "../errors/pil-error.js";
import { gatherText } from "./pending.js";

/** Engines copy a substring this short, so remembering one pins nothing else. */
export const SHORT_TEXT = 12;
const RECENT_BITS = 12;
const recentTexts = new Array<string>(1 << RECENT_BITS).fill("");
/** For each recent text: its bytes as three words, and its length. */
const recentKeys = new Int32Array(4 << RECENT_BITS);
/** For each length under 16: masks that clear the bytes past it in four words. */
const KEEP = Int32Array.from({ length: 4 * 16 }, (_, i) => {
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
  if (canCut(source, start, end)) {
    return source.chars.substring(start - source.charsStart, end - source.charsStart);
  }
  // Gathered strings are validated as one, which holds for each if none starts mid-character.
  const later = slot !== NOW && source.bytes[start]! >> 6 !== 2;
  return later ? gatherText(source, start, end, slot) : decodeText(source.bytes, start, end);
}

/** Whether a range is ASCII. If so, it can then be cut from `source.chars`. */
export function canCut(source: Source, start: number, end: number): boolean {
  if (!isAscii(source, start, end)) return false;
  // One native call serves every ASCII string nearby.
  if (end > source.charsEnd || start < source.charsStart) {
    source.charsStart = start;
    source.charsEnd = Math.min(source.length, start + WINDOW_BYTES);
    source.chars = decodeChars(source.bytes, start, source.charsEnd);
  }
  return true;
}

/** The text of a range, by one native call. */
export function decodeText(bytes: Uint8Array, start: number, end: number): string {
  const text = decodeUtf8(bytes, start, end);
  if (text === undefined) throw notUtf8(bytes, start, end);
  return text;
}

/** Whether a range is ASCII. False too if it is very long, or too near the end to read past. */
export function isAscii({ view, capacity }: Source, start: number, end: number): boolean {
  if (end - start > WINDOW_BYTES || end + 16 > capacity) return false;
  let bits = 0;
  let at = start;
  for (; at + 16 <= end; at += 16) {
    bits |= view.getInt32(at, true) | view.getInt32(at + 4, true);
    bits |= view.getInt32(at + 8, true) | view.getInt32(at + 12, true);
  }
  // Masking the rest avoids a second loop, whose length a processor could not guess.
  const keep = 4 * (end - at);
  bits |= (view.getInt32(at, true) & KEEP[keep]!) | (view.getInt32(at + 4, true) & KEEP[keep + 1]!);
  bits |= view.getInt32(at + 8, true) & KEEP[keep + 2]!;
  bits |= view.getInt32(at + 12, true) & KEEP[keep + 3]!;
  return (bits & 0x80808080) === 0;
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
