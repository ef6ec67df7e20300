/// <reference types="node" />
import { Buffer, isAscii, isUtf8, transcode } from "node:buffer";
import type * as web from "./native.web.js";

/** The methods behind `Buffer#toString` and `Buffer#write`. They take any Uint8Array as it is. */
interface BufferMethods {
  latin1Slice: (this: Uint8Array, start: number, end: number) => string;
  ucs2Slice: (this: Uint8Array, start: number, end: number) => string;
  utf8Write: (this: Uint8Array, text: string, at: number, room: number) => number;
}

const { latin1Slice, ucs2Slice, utf8Write } = Buffer.prototype as BufferMethods;

/** One call to `encodeUtf8` costs as much as writing this many characters in a loop. */
export const CALL_COST = 44;

/** Up to this many bytes a loop beats a call to `validUtf8`. */
export const FEW_TO_CHECK = 16;

/** Up to this length `fromCharCode` beats a call to `decodeChars` or `decodeUnits`. */
export const FEW_CODES = 12;

/** The string of some little-endian UTF-16. */
export const decodeUnits: typeof web.decodeUnits = (bytes, start, end) =>
  ucs2Slice.call(bytes, start, end);

/** One character for each byte, right wherever the byte is ASCII. */
export const decodeChars: typeof web.decodeChars = (bytes, start, end) =>
  latin1Slice.call(bytes, start, end);

/** Whether the range is valid UTF-8. */
export const validUtf8: typeof web.validUtf8 = (bytes, start, end) =>
  isUtf8(bytes.subarray(start, end));

/** The text of the range, or undefined if it is not valid UTF-8. */
export const decodeUtf8: typeof web.decodeUtf8 = (bytes, start, end) => {
  const range = bytes.subarray(start, end);
  if (isAscii(range)) return decodeChars(bytes, start, end);
  // `transcode` is vectorised, and several times as fast as `toString` on text that is not ASCII.
  return isUtf8(range) ? transcode(range, "utf8", "utf16le").toString("utf16le") : undefined;
};

/** Writes text that is sure to fit, and returns its length in bytes. */
export const encodeUtf8: typeof web.encodeUtf8 =
  // This one release's `utf8Write` writes Latin-1 once it is hot. A warning from npm would not stop that.
  process.versions.node === "22.7.0"
    ? (text, bytes, at) => new TextEncoder().encodeInto(text, bytes.subarray(at)).written
    : // Left to find the room itself, Node 20 writes nothing where 2 GiB or more follow.
      (text, bytes, at) => utf8Write.call(bytes, text, at, 3 * text.length);
