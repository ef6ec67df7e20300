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
      // A stream that fails drops what it still holds. It takes an empty chunk only once that is read.
      controller.enqueue((next.done ? new Uint8Array() : next.value) as BufferSource);
      if (next.done) controller.close();
    },
    async cancel() {
      await iterator.return?.();
    },
  });
  const Codec = direction === "compress" ? CompressionStream : DecompressionStream;
  return itemsOf(source.pipeThrough(new Codec("gzip"))) as AsyncIterable<Uint8Array>;
}
