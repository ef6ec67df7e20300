import { mismatch } from "../errors/mismatch.js";
import { allocate, bytesOf, type Bytes, isBytes } from "./bytes.js";

/** A web ReadableStream, a Node stream, or any iterable, async or not. */
export type StreamOf<T> = AsyncIterable<T> | Iterable<T> | ReadableStream<T>;

/** Streams hand over about this much at a time: enough to repay an `await`, and little to hold. */
export const BATCH_BYTES = 1 << 16;

/** The items of any kind of stream. Leaving early cancels it. Bytes alone are one chunk. */
export function itemsOf<T>(stream: StreamOf<T>): AsyncIterable<T> | Iterable<T> {
  const object = Object(stream) as object;
  // Safari's ReadableStream is not iterable, so every web stream is read through its reader.
  if ("getReader" in object) return readWebStream(stream as ReadableStream<T>);
  if (isBytes(object)) return [object as T];
  if (Symbol.asyncIterator in object || Symbol.iterator in object) return stream;
  throw mismatch("a stream or an iterable", stream, "argument");
}

async function* readWebStream<T>(stream: ReadableStream<T>): AsyncGenerator<T, void> {
  const reader = stream.getReader();
  try {
    for (let next; !(next = await reader.read()).done;) yield next.value;
  } finally {
    // This fails only on a stream that has failed, whose error is already on its way.
    await reader.cancel().catch(Boolean);
    reader.releaseLock();
  }
}

/** The bytes of a stream that have arrived but are not yet used. It grows in linear time. */
export class ChunkQueue {
  /** Where they start in the whole stream. */
  offset = 0;
  #buffer = allocate(0);
  #start = 0;
  #end = 0;

  /** The bytes, borrowed until the next `push`. */
  get bytes(): Uint8Array {
    return this.#buffer.subarray(this.#start, this.#end);
  }

  get length(): number {
    return this.#end - this.#start;
  }

  /** Copies a chunk in, so its producer is free to reuse it. */
  push(given: Bytes): void {
    const chunk = bytesOf(given);
    const { length } = chunk;
    if (length === 0) return;
    if (this.#end + length > this.#buffer.length) {
      const kept = this.bytes;
      const size = 2 * kept.length + length;
      if (size > this.#buffer.length) this.#buffer = allocate(size);
      this.#buffer.set(kept);
      this.#start = 0;
      this.#end = kept.length;
    }
    this.#buffer.set(chunk, this.#end);
    this.#end += length;
  }

  /** Lets go of the first `length` bytes. */
  drop(length: number): void {
    this.#start += length;
    this.offset += length;
  }
}
