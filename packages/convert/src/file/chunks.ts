import type { StreamOf } from "@pilpack/core";
import { ConvertError } from "../errors.js";
import { itemsOf, peek, type Peeked } from "../streams.js";

/** Bytes, in a buffer or in a view of one. */
export type Bytes = ArrayBufferLike | ArrayBufferView;

/** A file: its bytes, a `Blob` or `File`, or a web stream, Node stream or iterable of its chunks. */
export type ByteSource = Bytes | Blob | StreamOf<Bytes>;

/** Small chunks let their records die young, which is cheap. */
const CHUNK_BYTES = 2 ** 16;

function isBytes(value: unknown): value is Bytes {
  // By its tag, so that a buffer from another realm is one too.
  return (
    ArrayBuffer.isView(value) || Object.prototype.toString.call(value).endsWith("ArrayBuffer]")
  );
}

/** A view of any bytes. */
export function viewOf(bytes: Bytes): Uint8Array {
  if (!isBytes(bytes)) throw new ConvertError("argument", `expected bytes, found ${typeof bytes}`);
  return ArrayBuffer.isView(bytes)
    ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : new Uint8Array(bytes);
}

/** A file in small chunks. They are copies, so a producer is free to reuse its buffer. */
export async function* chunksOf(source: ByteSource): AsyncGenerator<Uint8Array, void> {
  const isWhole = isBytes(source) || typeof source !== "object";
  const stream = isWhole ? [source] : source instanceof Blob ? source.stream() : source;
  for await (const chunk of itemsOf(stream)) {
    const bytes = viewOf(chunk);
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.slice(at, at + CHUNK_BYTES);
  }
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
