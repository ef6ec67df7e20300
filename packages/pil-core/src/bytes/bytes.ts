import { unfilled } from "#unfilled";
import { mismatch } from "../errors/mismatch.js";
import { overLimit } from "../errors/pil-error.js";
import { tagOf } from "../record/objects.js";

/** Bytes that own their whole buffer, so they can be transferred or sent as they are. */
export type OwnedBytes = Uint8Array<ArrayBuffer>;

/** Whether this is a Uint8Array or Buffer, of any realm. */
export function isBytes(value: unknown): value is Uint8Array {
  return (
    value instanceof Uint8Array || (ArrayBuffer.isView(value) && tagOf(value) === "Uint8Array")
  );
}

/** What a call takes as bytes. */
export type Bytes = Uint8Array | ArrayBufferLike;

/** An argument's bytes, borrowed. Anything that is not bytes is refused. */
export function bytesOf(value: Bytes): Uint8Array {
  if (isBytes(value)) return value;
  const tag = tagOf(value);
  if (tag !== "ArrayBuffer" && tag !== "SharedArrayBuffer") {
    throw mismatch("a Uint8Array or an ArrayBuffer", value, "argument");
  }
  // An empty buffer may be a detached one, over which no view can be made.
  return value.byteLength > 0 ? new Uint8Array(value) : new Uint8Array(0);
}

/**
 * Memory that may hold anything, so every byte must be written before a caller sees it. A `limit`
 * error where the engine has no array that large.
 */
export function allocate(length: number): OwnedBytes {
  try {
    return unfilled(length);
  } catch {
    throw overLimit("no-room", `Cannot allocate ${length} bytes; use a stream`);
  }
}

/** Below this a loop beats making a subarray for `set`. */
const SHORT_COPY = 40;

/** Copies `from[start..end]` to `to[at..]`, and returns the end of the copy. */
export function copyBytes(
  from: Uint8Array,
  start: number,
  end: number,
  to: Uint8Array,
  at: number,
): number {
  const length = end - start;
  if (length > (length === from.length ? SHORT_COPY / 2 : SHORT_COPY)) {
    to.set(length === from.length ? from : plainBytes(from, start, end), at);
    return at + length;
  }
  while (start < end) to[at++] = from[start++]!;
  return at;
}

/** Whether two ranges, each `length` long, hold the same bytes. */
export function sameBytes(
  a: Uint8Array,
  aStart: number,
  b: Uint8Array,
  bStart: number,
  length: number,
): boolean {
  for (let i = 0; i < length; i++) if (a[aStart + i] !== b[bStart + i]) return false;
  return true;
}

/** A DataView over exactly these bytes. */
export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** The same memory as a plain Uint8Array. A Buffer's `slice` does not copy, and its `subarray` is slow. */
export function plainBytes(bytes: Uint8Array, start = 0, end = bytes.length): Uint8Array {
  // An empty array may be a detached one, over which no view can be made.
  if (start === end) return new Uint8Array(0);
  return new Uint8Array(bytes.buffer, bytes.byteOffset + start, end - start);
}

/** A copy of part of a plain Uint8Array. `slice` zeroes before it copies, which shows on long ones. */
export function copyOf(bytes: Uint8Array, start: number, end: number): OwnedBytes {
  return end - start < 1024 ? bytes.slice(start, end) : new Uint8Array(bytes.subarray(start, end));
}
