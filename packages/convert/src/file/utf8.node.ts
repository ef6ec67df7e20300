/// <reference types="node" />
import { isAscii, transcode } from "node:buffer";

export { isUtf8 } from "node:buffer";

/** The length that some valid UTF-8 has as a string. */
export function lengthAsText(bytes: Uint8Array): number {
  return isAscii(bytes) ? bytes.length : transcode(bytes, "utf8", "utf16le").length / 2;
}
