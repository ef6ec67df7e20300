export const hex = (bytes) => Buffer.from(bytes).toString("hex");

/** Bytes from hex digits, which may be spaced. */
export const unhex = (text) => new Uint8Array(Buffer.from(text.replaceAll(" ", ""), "hex"));

/** Bytes in chunks of one size, as a stream might deliver them. */
export function* cut(bytes, size) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}
