import { Buffer } from "buffer";
import type { Dataset, Field, Row } from "../data/dataset.js";

/** What every contender does for one data set. */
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
  asInput?: (bytes: Uint8Array) => Uint8Array;
  /** Readers that build one field and skip the rest, where the library can. */
  only?: (field: string) => Pick<Codec, "decode" | "decodeAll">;
}

/** One way to set up one library. */
export interface Peer {
  name: string;
  needsCodegen?: boolean;
  /** Nothing, if the library cannot hold these records. */
  codecFor: (dataset: Dataset) => Codec | undefined;
}

/** An end offset in `TARGET`, a writer, or a pool that may be marked with a range. */
export type Pooled =
  number | { finish: () => Uint8Array } | (Uint8Array & { start?: number; end?: number });

export const IN_NODE = typeof document === "undefined";

/** Where codecs that take a target write. It holds the largest batch. */
export const TARGET = new Uint8Array(2 ** 27);

/** V8 keeps arrays of up to this many bytes on its heap. */
const ON_HEAP = 64;

/** Whether avsc and protobufjs take and return this field's values as they are. */
export function fitsSchemas({ type, isBigint, children = [] }: Field): boolean {
  return !isBigint && type !== "BYTES" && type !== "CBOR" && children.every(fitsSchemas);
}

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
  const isOwned = bytes.length > ON_HEAP && bytes.length === bytes.buffer.byteLength;
  return isOwned ? bytes : new Uint8Array(bytes);
}

/** The same bytes as a `Buffer`, which in a browser is a port of Node's. */
export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}
