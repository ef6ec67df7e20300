import type { CompressionCodec } from "hyparquet";
// @ts-expect-error -- The package's entry compiles WebAssembly, which a page's policy may forbid. Its parts have no types.
import * as lz4 from "hyparquet-compressors/src/lz4.js";
// @ts-expect-error -- see above
import * as gzip from "hyparquet-compressors/src/gzip.js";
import { snappyUncompress } from "hyparquet/src/snappy.js";
import snappy from "snappyjs";
import {
  checkExpansion,
  type Codec,
  type Decompress,
  decompressZstd,
  MOST_EXPANSION,
} from "../columnar/in/expansion.js";
import { pastLimit } from "../columnar/in/file.js";
import { ConvertError } from "../../errors.js";
import { joined } from "../../file/chunks.js";
import { gzipChunks } from "../../file/open.js";
import type { ParquetCodec } from "../format.js";
import { compressZstd } from "../zstd/frame.js";

/** Ten times the largest page that DuckDB aims for. Others aim for 1 MB. */
const MAX_PAGE_BYTES = 2 ** 30;

/** A codec that checks the size which a page claims, both before and after it decompresses. */
export async function decompressorOf(codec: CompressionCodec): Promise<Decompress> {
  if (!(codec in MOST_EXPANSION))
    throw new ConvertError("file", `the compression ${codec} is not supported`);
  const decompress = await load(codec as Codec).catch((cause: unknown) => {
    const detail = `the code for ${codec} could not be loaded, which is no fault of the file`;
    throw new ConvertError("file", detail, { cause });
  });
  return (stored, size) => {
    checkExpansion(codec as Codec, stored, size);
    if (size > MAX_PAGE_BYTES) throw pastLimit("a page", MAX_PAGE_BYTES, "bytes");
    const bytes = size === 0 ? new Uint8Array(0) : decompress(stored, size);
    if (bytes.length !== size) throw new Error("a page is not of the size that it claims");
    return bytes;
  };
}

const { gunzip, decompressLz4, decompressLz4Raw } = { ...gzip, ...lz4 } as {
  gunzip: (stored: Uint8Array, into: Uint8Array) => Uint8Array;
  decompressLz4: Decompress;
  decompressLz4Raw: Decompress;
};

async function load(codec: Codec): Promise<Decompress> {
  switch (codec) {
    case "UNCOMPRESSED":
      return (stored) => stored;
    case "SNAPPY":
      return (stored, size) => {
        const bytes = new Uint8Array(size);
        snappyUncompress(stored, bytes);
        return bytes;
      };
    case "ZSTD":
      return decompressZstd;
    case "GZIP":
      return (stored, size) => gunzip(stored, new Uint8Array(size));
    case "LZ4":
      return decompressLz4;
    case "LZ4_RAW":
      return decompressLz4Raw;
    case "BROTLI": {
      // @ts-expect-error -- as above. It comes with a dictionary of 120 kB, which few files need.
      const brotli = (await import("hyparquet-compressors/src/brotli.js")) as {
        decompressBrotli: Decompress;
      };
      return brotli.decompressBrotli;
    }
  }
}

/** A codec that can be written. */
export interface Compressor {
  readonly name: CompressionCodec;
  readonly compress: (page: Uint8Array) => Uint8Array | Promise<Uint8Array>;
}

export const COMPRESSORS: Record<ParquetCodec, Compressor> = {
  // hyparquet-writer's own takes two or three times as long.
  snappy: { name: "SNAPPY", compress: (page) => snappy.compress(page) },
  zstd: { name: "ZSTD", compress: compressZstd },
  gzip: {
    name: "GZIP",
    async compress(page) {
      const chunks = [];
      for await (const chunk of gzipChunks([page])) chunks.push(chunk);
      return joined(chunks);
    },
  },
  none: { name: "UNCOMPRESSED", compress: (page) => page },
};
