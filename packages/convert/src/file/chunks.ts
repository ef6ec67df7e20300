import type { Bytes, StreamOf } from "@pilpack/core";
import { bytesOf, itemsOf } from "@pilpack/core/scan";
import { peek, type Peeked } from "../streams.js";

/** A file: its bytes, a `Blob` or `File`, or a web stream, Node stream or iterable of its chunks. */
export type ByteSource = Bytes | Blob | StreamOf<Bytes>;

/** Small chunks let their records die young, which is cheap. */
const CHUNK_BYTES = 2 ** 16;

/** A file in small chunks. They are copies, so a producer is free to reuse its buffer. */
export async function* chunksOf(source: ByteSource): AsyncGenerator<Uint8Array, void> {
  for await (const chunk of itemsOf(streamOf(source))) {
    const bytes = bytesOf(chunk);
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
      yield new Uint8Array(bytes.subarray(at, at + CHUNK_BYTES));
    }
  }
}

function streamOf(source: ByteSource): StreamOf<Bytes> {
  if (source instanceof Blob) return source.stream();
  const isOnePiece = typeof source === "string" || "byteLength" in Object(source);
  return isOnePiece ? [source as Bytes] : (source as StreamOf<Bytes>);
}

/** Chunks as one. */
export function joined(chunks: readonly Uint8Array[]): Uint8Array {
  if (chunks.length === 1) return chunks[0]!;
  const bytes = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  chunks.reduce((at, chunk) => (bytes.set(chunk, at), at + chunk.length), 0);
  return bytes;
}

/** Reads the start of a stream, until `isEnough` says so. */
export async function peekBytes(
  chunks: AsyncGenerator<Uint8Array, void>,
  isEnough: (start: Uint8Array) => boolean,
): Promise<Peeked<Uint8Array> & { start: Uint8Array }> {
  const peeked = await peek(chunks, (head) => isEnough(joined(head)));
  return { ...peeked, start: joined(peeked.head) };
}

/** Whether bytes start with a signature, which is written with a character for each byte. */
export function startsWith(bytes: Uint8Array, signature: string): boolean {
  return String.fromCharCode(...bytes.subarray(0, signature.length)) === signature;
}
