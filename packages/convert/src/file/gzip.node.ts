/// <reference types="node" />
import { pipeline, type Transform } from "node:stream";
import { createGunzip, createGzip } from "node:zlib";

// Not Node's CompressionStream, which queues thousands of chunks before it holds its source back.

/** Chunks through gzip, in either direction. */
export function throughGzip(
  chunks: AsyncIterable<Uint8Array>,
  direction: "compress" | "decompress",
): AsyncIterable<Uint8Array> {
  const create = direction === "compress" ? createGzip : createGunzip;
  // A failure on either side destroys the stream with it, and so reaches the reader.
  return pipeline<AsyncIterable<Uint8Array>, Transform>(
    chunks,
    create({ chunkSize: 2 ** 16 }),
    () => undefined,
  );
}
