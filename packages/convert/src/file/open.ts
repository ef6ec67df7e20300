import type { Bytes, StreamOf } from "@pilpack/core";
import { bytesOf, itemsOf } from "@pilpack/core/scan";
import { throughGzip } from "#gzip-stream";
import { ConvertError } from "../errors.js";
import { type ByteSource, chunksOf, copiesOf, peekBytes, piecesIn } from "./chunks.js";
import { GZIP_SIGN_BYTES, isGzip } from "./kind.js";

/** A file's content. */
export interface OpenedFile {
  /** Its first 64 bytes or more, if it has so many: enough for `identifyFile`. */
  start: Uint8Array;
  /** All of it, to be read once. */
  chunks: AsyncIterable<Uint8Array>;
}

const START_BYTES = 64;
const CHUNK_BYTES = 2 ** 19;

/** Opens a file for a look at its start, and inflates it if it is gzipped. */
export async function openFile(source: ByteSource): Promise<OpenedFile> {
  const { start, resume } = await peekBytes(
    copiesOf(contentOf(source)),
    (read) => read.length >= START_BYTES,
  );
  return { start, chunks: resume() };
}

/** A file's bytes in chunks that are lent, inflated if it is gzipped. */
export async function* contentOf(
  source: ByteSource,
  longest = CHUNK_BYTES,
): AsyncGenerator<Uint8Array, void> {
  const { start, resume } = await peekBytes(
    chunksOf(source),
    // A live source is not kept waiting once its first byte rules gzip out.
    (read) => read.length >= (read[0] === 0x1f ? GZIP_SIGN_BYTES : 1),
  );
  for await (const chunk of isGzip(start) ? inflate(copiesOf(resume())) : resume())
    yield* chunk.length > longest ? piecesIn(chunk, longest) : [chunk];
}

async function* inflate(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array, void> {
  const failuresOfSource: unknown[] = [];
  async function* watched(): AsyncGenerator<Uint8Array> {
    try {
      yield* chunks;
    } catch (error) {
      failuresOfSource.push(error);
    }
  }
  try {
    yield* throughGzip(watched(), "decompress");
  } catch (cause) {
    if (failuresOfSource.length === 0) {
      throw new ConvertError("file", "the gzip data is damaged or cut short", { cause });
    }
  }
  if (failuresOfSource.length > 0) throw failuresOfSource[0];
}

/** Compresses text or bytes into one gzip file. */
export async function* gzipChunks(
  chunks: StreamOf<string | Bytes>,
): AsyncGenerator<Uint8Array, void> {
  async function* encoded(): AsyncGenerator<Uint8Array> {
    const encoder = new TextEncoder();
    for await (const chunk of itemsOf(chunks)) {
      yield typeof chunk === "string" ? encoder.encode(chunk) : new Uint8Array(bytesOf(chunk));
    }
  }
  yield* throughGzip(encoded(), "compress");
}
