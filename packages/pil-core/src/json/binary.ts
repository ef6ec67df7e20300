const HEX_PAIRS = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

/** Few enough arguments for one call in any engine. */
const CALL_BYTES = 8192;

/** Bytes as lower-case hex. */
export function toHex(bytes: Uint8Array, separator = ""): string {
  return Array.from(bytes, (byte) => HEX_PAIRS[byte]).join(separator);
}

/** The bytes of an even number of hex digits; undefined for any other text. */
export function fromHex(text: string): Uint8Array | undefined {
  if (text.length % 2 === 1 || /[^\da-f]/i.test(text)) return undefined;
  return new Uint8Array(text.length / 2).map((_, at) =>
    parseInt(text.slice(2 * at, 2 * at + 2), 16),
  );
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
