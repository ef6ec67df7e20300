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

/** Refuses an argument that is not bytes. */
export function expectBytes(value: Uint8Array): Uint8Array {
  if (isBytes(value)) return value;
  throw mismatch("a Uint8Array", value, "argument");
}

/** Zeroed bytes, or a `limit` error where the engine has no array that large. */
export function allocate(length: number): OwnedBytes {
  try {
    return new Uint8Array(length);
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
  const whole = end - start === from.length;
  if (end - start > (whole ? SHORT_COPY / 2 : SHORT_COPY)) {
    to.set(whole ? from : from.subarray(start, end), at);
    return at + end - start;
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

/** The same memory as a plain Uint8Array, whose `slice` copies as a Buffer's does not. */
export function plainBytes(bytes: Uint8Array): Uint8Array {
  // An empty array may be a detached one, over which no view can be made.
  if (bytes.length === 0) return new Uint8Array(0);
  return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
}
