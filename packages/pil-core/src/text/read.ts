import { decodeUtf8, validUtf8 } from "#native-text";
import { malformed, type PilError } from "../errors/pil-error.js";

/** The text of a range, by one native call. */
export function decodeText(bytes: Uint8Array, start: number, end: number): string {
  const text = decodeUtf8(bytes, start, end);
  if (text === undefined) throw notUtf8(bytes, start, end);
  return text;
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
  const bad = range.findIndex((byte, i) => byte !== mended[i]);
  return malformed(
    "utf8",
    "Expected text, found bytes that are not valid UTF-8",
    start + Math.max(bad, 0),
  );
}
