import library from "crc-32";

/** Gzip's CRC-32 of `bytes`, going on from that of the bytes before them. */
export function crc32(bytes: Uint8Array, before: number): number {
  return library.buf(bytes, before) >>> 0;
}
