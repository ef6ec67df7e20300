const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
const utf16 = new TextDecoder("utf-16le", { ignoreBOM: true });
const encoder = /* @__PURE__ */ new TextEncoder();

/** One call to `encodeUtf8` costs as much as writing this many characters in a loop. */
export const CALL_COST = 200;

/** Up to this many bytes a loop beats a call to `validUtf8`. */
export const FEW_TO_CHECK = 400;

/** Up to this length `fromCharCode` beats a call to `decodeChars` or `decodeUnits`. */
export const FEW_CODES = 128;

/** Room for the longest range that is turned into characters: a window. */
const words = new Int32Array(2048);
const scratch = new Uint8Array(words.buffer);

/** One character for each byte of a window or less, right wherever the byte is ASCII. */
export function decodeChars(bytes: Uint8Array, start: number, end: number): string {
  const length = end - start;
  // Without their top bits the bytes are ASCII, which decodes fastest and to the smallest string.
  scratch.set(bytes.subarray(start, end));
  for (let i = 0; i < (length + 3) >> 2; i++) words[i]! &= 0x7f7f7f7f;
  return utf8.decode(scratch.subarray(0, length));
}

/** The string of some little-endian UTF-16. */
export function decodeUnits(bytes: Uint8Array, start: number, end: number): string {
  return utf16.decode(bytes.subarray(start, end));
}

/** The text of the range, or undefined if it is not valid UTF-8. */
export function decodeUtf8(bytes: Uint8Array, start: number, end: number): string | undefined {
  try {
    // A copy, because browsers refuse to decode shared and resizable memory.
    return utf8.decode(new Uint8Array(bytes.subarray(start, end)));
  } catch {
    return undefined;
  }
}

/** Whether the range is valid UTF-8. */
export function validUtf8(bytes: Uint8Array, start: number, end: number): boolean {
  return decodeUtf8(bytes, start, end) !== undefined;
}

/** Writes text that is sure to fit, and returns its length in bytes. */
export function encodeUtf8(text: string, bytes: Uint8Array, at: number): number {
  return encoder.encodeInto(text, bytes.subarray(at, at + 3 * text.length)).written;
}
