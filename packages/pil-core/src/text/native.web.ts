const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
const singleByte = new TextDecoder("latin1");
const encoder = new TextEncoder();

/** A copy, because browsers refuse to decode shared and resizable memory. */
function unshared(bytes: Uint8Array, start: number, end: number): Uint8Array {
  const { buffer } = bytes;
  return buffer instanceof ArrayBuffer && !buffer.resizable
    ? bytes.subarray(start, end)
    : new Uint8Array(bytes.subarray(start, end));
}

/** One character for each byte, right wherever the byte is ASCII. */
export function decodeChars(bytes: Uint8Array, start: number, end: number): string {
  return singleByte.decode(unshared(bytes, start, end));
}

/** The text of the range, or undefined if it is not valid UTF-8. */
export function decodeUtf8(bytes: Uint8Array, start: number, end: number): string | undefined {
  try {
    return utf8.decode(unshared(bytes, start, end));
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
