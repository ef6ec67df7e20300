import { Buffer } from "buffer";
import type { Dataset, Row } from "../shapes/shape.js";

/** What every contender does for one dataset. */
export interface Codec {
  /** One record, in bytes that own their buffer. */
  encode: (record: Row) => Uint8Array;
  /** One record by the quickest way there is, owned or not. `pooledBytes` reads the result. */
  encodeInto: (record: Row) => Pooled;
  decode: (bytes: Uint8Array) => unknown;
  /** Many records, in bytes that own their buffer. */
  encodeAll: (records: Row[]) => Uint8Array;
  decodeAll: (bytes: Uint8Array) => unknown;
  /** The same bytes in the class that this codec reads fastest, if that is not the runtime's own. */
  view?: (bytes: Uint8Array) => Uint8Array;
  /** Readers that build one field and skip the rest, where the library can. */
  project?: (name: string) => Pick<Codec, "decode" | "decodeAll">;
}

/** One way to set up one library. */
export interface Peer {
  name: string;
  needsCodegen?: boolean;
  /** Nothing, if this set-up makes no sense for the dataset. */
  codecFor: (dataset: Dataset) => Codec | undefined;
}

/** An end offset in `TARGET`, a writer, or a pool that may be marked with a range. */
export type Pooled =
  number | { finish: () => Uint8Array } | (Uint8Array & { start?: number; end?: number });

/** Whether this is Node, where `Buffer` is the quickest way between text and bytes. */
export const IN_NODE = typeof document === "undefined";

/** Where codecs that take a target write. It holds the largest batch. */
export const TARGET = new Uint8Array(2 ** 27);

/** V8 keeps arrays of up to this many bytes on its heap. */
const ON_HEAP = 64;

/** The bytes of a pooled result. */
export function pooledBytes(result: Pooled): Uint8Array {
  if (typeof result === "number") return TARGET.subarray(0, result);
  return "finish" in result ? result.finish() : result.subarray(result.start, result.end);
}

/** A copy of the start of a plain array, by whichever way is quicker at that length. */
export function copyOf(bytes: Uint8Array, end: number): Uint8Array {
  return end <= ON_HEAP ? bytes.slice(0, end) : new Uint8Array(bytes.subarray(0, end));
}

/** Bytes that own their buffer: a copy, unless they already do. */
export function owned(bytes: Uint8Array): Uint8Array {
  // Asking a short array for its buffer moves it off the heap, which costs more than the copy.
  return bytes.length > ON_HEAP && bytes.length === bytes.buffer.byteLength
    ? bytes
    : new Uint8Array(bytes);
}

/** The same bytes as a plain array. */
export function asPlain(bytes: Uint8Array): Uint8Array {
  return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** The same bytes as a `Buffer`, which in a browser is a port of Node's. */
export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** A copy of some bytes in the class that this runtime's sockets and files deliver. */
export function received(bytes: Uint8Array): Uint8Array {
  return IN_NODE ? Buffer.from(bytes) : new Uint8Array(bytes);
}
