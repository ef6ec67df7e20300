import type { RangedFile } from "@pilpack/compression";
import type { Bytes, StreamOf } from "@pilpack/core";
import { bytesOf, itemsOf } from "@pilpack/core/scan";
import { peek, type Peeked } from "./streams.js";

/** A file: its bytes, a `Blob` or `File`, or a web stream, Node stream or iterable of its chunks. */
export type ByteSource = Bytes | Blob | StreamOf<Bytes>;

/** A file's chunks, each only lent until the next is asked for, as a producer may reuse its buffer. */
export async function* chunksOf(source: ByteSource): AsyncGenerator<Uint8Array, void> {
  for await (const chunk of itemsOf(streamOf(source))) yield bytesOf(chunk);
}

/** A file as one that can be read from anywhere, unless it is a stream. */
export function rangesOf(source: ByteSource | RangedFile): RangedFile | undefined {
  if (source instanceof Blob) {
    const read = async (start: number, end: number): Promise<Uint8Array> =>
      new Uint8Array(await source.slice(start, end).arrayBuffer());
    return { size: source.size, read };
  }
  if (source instanceof ArrayBuffer || ArrayBuffer.isView(source)) {
    const bytes = bytesOf(source);
    return { size: bytes.length, read: (start, end) => bytes.subarray(start, end) };
  }
  const { size, read } = Object(source) as Partial<RangedFile>;
  return typeof size === "number" && read ? (source as RangedFile) : undefined;
}

/** A chunk in pieces of at most so many bytes. */
export function* piecesIn(chunk: Uint8Array, size: number): Generator<Uint8Array, void> {
  for (let at = 0; at < chunk.length; at += size) yield chunk.subarray(at, at + size);
}

/** Chunks that can be kept. */
export async function* copiesOf(
  chunks: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array, void> {
  for await (const chunk of chunks) yield new Uint8Array(chunk);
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
  const peeked = await peek(chunks, (head) => {
    if (isEnough(joined(head))) return true;
    // The last chunk is only lent, and has to outlast the next.
    if (head.length > 0) head.push(new Uint8Array(head.pop()!));
    return false;
  });
  return { ...peeked, start: joined(peeked.head) };
}

/** Whether bytes start with a signature, which is written with a character for each byte. */
export function startsWith(bytes: Uint8Array, signature: string): boolean {
  return String.fromCharCode(...bytes.subarray(0, signature.length)) === signature;
}
