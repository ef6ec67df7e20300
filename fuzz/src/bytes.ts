import { Buffer } from "node:buffer";

/** Bytes from hex. */
export const fromHex = (hex: string): Uint8Array => Buffer.from(hex, "hex");

/** UTF-8 from text. */
export const fromText = (text: string): Uint8Array => Buffer.from(text);

/** Text from any bytes, with a byte-order mark kept. */
export const toText = (bytes: Uint8Array): string => Buffer.from(bytes).toString();

/** An input, cut into chunks of `size` bytes. */
export function* inChunks(input: Uint8Array, size: number): Generator<Uint8Array> {
  for (let at = 0; at < input.length; at += size) yield input.subarray(at, at + size);
}
