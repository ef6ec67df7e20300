import { viewOf } from "@pilpack/core/scan";
import { decompress } from "fzstd";

/** The most bytes that one byte of each codec can stand for. */
export const MOST_EXPANSION = {
  UNCOMPRESSED: 1,
  SNAPPY: 22,
  LZ4: 256,
  LZ4_RAW: 256,
  GZIP: 1032,
  ZSTD: 2 ** 15,
  BROTLI: 2 ** 20,
};

/** A codec that can be read. */
export type Codec = keyof typeof MOST_EXPANSION;

/** Gives the `size` bytes that some stored ones stand for. */
export type Decompress = (stored: Uint8Array, size: number) => Uint8Array;

/** Refuses a size that the stored bytes cannot hold, before any memory is found for it. */
export function checkExpansion(codec: Codec, { length }: Uint8Array, size: number): void {
  if (!(size <= length * MOST_EXPANSION[codec])) {
    throw new Error(`${length} bytes claim to hold ${size}`);
  }
}

export const decompressZstd: Decompress = (stored, size) =>
  decompress(stored, new Uint8Array(size));

/** A frame of zstd that states its size in four bytes, as ours do. */
export function decompressFrame(frame: Uint8Array, most: number): Uint8Array {
  const isOneWindow = (frame[4]! & 0x20) !== 0;
  const size = viewOf(frame).getUint32(isOneWindow ? 5 : 6, true);
  checkExpansion("ZSTD", frame, size);
  if (size > most) throw new Error(`its Definition claims ${size} bytes`);
  return decompressZstd(frame, size);
}
