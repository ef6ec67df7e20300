import type { CompressionCodec } from "hyparquet";
import { snappyUncompress } from "hyparquet/src/snappy.js";
import {
  checkExpansion,
  type Codec,
  type Decompress,
  decompressZstd,
  MOST_EXPANSION,
} from "../columnar/in/expansion.js";
import { pastLimit } from "../columnar/in/shapes.js";
import { ConvertError } from "../../errors.js";

/** Ten times the largest page that DuckDB aims for. Others aim for 1 MB. */
const MAX_PAGE_BYTES = 2 ** 30;

/** A codec that checks the size which a page claims, both before and after it decompresses. */
export async function decompressorOf(codec: CompressionCodec): Promise<Decompress> {
  if (!(codec in MOST_EXPANSION))
    throw new ConvertError("file", `the compression ${codec} is not supported`);
  const decompress = await load(codec);
  return (stored, size) => {
    checkExpansion(codec as Codec, stored, size);
    if (size > MAX_PAGE_BYTES) throw pastLimit("a page", MAX_PAGE_BYTES, "bytes");
    const bytes = size === 0 ? new Uint8Array(0) : decompress(stored, size);
    if (bytes.length !== size) throw new Error("a page is not of the size that it claims");
    return bytes;
  };
}

async function load(codec: CompressionCodec): Promise<Decompress> {
  if (codec === "UNCOMPRESSED") return (stored) => stored;
  if (codec === "ZSTD") return decompressZstd;
  // This module compiles WebAssembly as it loads, which a page's policy may forbid.
  if (codec !== "SNAPPY") return (await import("hyparquet-compressors")).compressors[codec]!;
  return (stored, size) => {
    const bytes = new Uint8Array(size);
    snappyUncompress(stored, bytes);
    return bytes;
  };
}
