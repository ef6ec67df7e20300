import { decompress as decompressZstd } from "fzstd";
import type { CompressionCodec } from "hyparquet";
import { snappyUncompress } from "hyparquet/src/snappy.js";
import { pastLimit } from "../columnar/in/shapes.js";
import { ConvertError } from "../errors.js";

/** Gives the bytes of a page, which are to be so many. */
export type Decompress = (stored: Uint8Array, size: number) => Uint8Array;

/** Ten times the largest page that DuckDB aims for. Others aim for 1 MB. */
const MAX_PAGE_BYTES = 2 ** 30;

/** The most that one byte of a codec can stand for. */
const RATIOS: Partial<Record<CompressionCodec, number>> = {
  UNCOMPRESSED: 1,
  SNAPPY: 22,
  LZ4: 256,
  LZ4_RAW: 256,
  GZIP: 1032,
  ZSTD: 2 ** 15,
  BROTLI: 2 ** 20,
};

/** A codec, which refuses a size that its input cannot hold before it finds room for it. */
export async function decompressorOf(codec: CompressionCodec): Promise<Decompress> {
  const ratio = RATIOS[codec];
  if (!ratio) throw new ConvertError("file", `the compression ${codec} is not supported`);
  const decompress = await load(codec);
  return (stored, size) => {
    if (!(size <= stored.length * ratio))
      throw new Error(`${stored.length} bytes claim to hold ${size}`);
    if (size > MAX_PAGE_BYTES) throw pastLimit("a page", MAX_PAGE_BYTES, "bytes");
    const bytes = size === 0 ? new Uint8Array(0) : decompress(stored, size);
    if (bytes.length !== size) throw new Error("a page is not of the size that it claims");
    return bytes;
  };
}

async function load(codec: CompressionCodec): Promise<Decompress> {
  if (codec === "UNCOMPRESSED") return (stored) => stored;
  if (codec === "ZSTD") return (stored, size) => decompressZstd(stored, new Uint8Array(size));
  // This module compiles WebAssembly as it loads, which a page's policy may forbid.
  if (codec !== "SNAPPY") return (await import("hyparquet-compressors")).compressors[codec]!;
  return (stored, size) => {
    const bytes = new Uint8Array(size);
    snappyUncompress(stored, bytes);
    return bytes;
  };
}
