import { itemsOf } from "@pilpack/core/scan";

/** Chunks through gzip, in either direction. */
export function throughGzip(
  chunks: AsyncIterable<Uint8Array>,
  direction: "compress" | "decompress",
): AsyncIterable<Uint8Array> {
  const iterator = chunks[Symbol.asyncIterator]();
  const source = new ReadableStream<BufferSource>({
    async pull(controller) {
      const next = await iterator.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value as BufferSource);
    },
    async cancel() {
      await iterator.return?.();
    },
  });
  const Codec = direction === "compress" ? CompressionStream : DecompressionStream;
  return itemsOf(source.pipeThrough(new Codec("gzip"))) as AsyncIterable<Uint8Array>;
}
