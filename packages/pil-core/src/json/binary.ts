import { hexToBytes } from "@noble/hashes/utils.js";

/** Few enough arguments for one call in any engine. */
const CALL_BYTES = 8192;

/** The bytes of an even number of hex digits; undefined for any other text. */
export function fromHex(text: string): Uint8Array | undefined {
  return text.length % 2 === 1 || /[^\da-f]/i.test(text) ? undefined : hexToBytes(text);
}

/** Bytes as padded base64. */
export function toBase64(bytes: Uint8Array): string {
  let binary = "";
  for (let at = 0; at < bytes.length; at += CALL_BYTES) {
    binary += Reflect.apply(
      String.fromCharCode,
      undefined,
      bytes.subarray(at, at + CALL_BYTES),
    ) as string;
  }
  return btoa(binary);
}

/** The bytes of base64 in either alphabet, padded or not; undefined for any other text. */
export function fromBase64(text: string): Uint8Array | undefined {
  let binary: string;
  try {
    binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  } catch {
    return undefined;
  }
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}
