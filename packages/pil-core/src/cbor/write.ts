import { isBytes } from "../bytes/bytes.js";
import { writeBytes, type Sink } from "../bytes/sink.js";
import { mismatch } from "../errors/mismatch.js";
import { invalid, PilError } from "../errors/pil-error.js";
import { isPlainObject, tagOf } from "../record/objects.js";
import { writeText } from "../text/write.js";
import * as head from "./heads.js";
import { headSize, writeHead } from "./heads.js";
import { CborScanner, tooDeep } from "./scan.js";

/** Checks and writes a value in one pass, with definite lengths and shortest heads. */
export function writeCbor(sink: Sink, at: number, value: unknown, depth: number): number {
  if (typeof value === "string") return writeString(sink, at, value);
  if (typeof value === "number") return writeNumber(sink, at, value);
  if (typeof value === "boolean") return writeByte(sink, at, value ? head.TRUE : head.FALSE);
  if (typeof value === "bigint") return writeBigInt(sink, at, value);
  if (value === null) return writeByte(sink, at, head.NULL);
  if (value === undefined) return writeByte(sink, at, head.UNDEFINED);
  if (Array.isArray(value)) {
    if (depth === 0) throw tooDeep();
    const { length } = value;
    at = writeHead(sink, at, head.ARRAY, length);
    for (let i = 0; i < length; i++) at = writeCbor(sink, at, value[i], depth - 1);
    return at;
  }
  if (isPlainObject(value)) {
    if (depth === 0) throw tooDeep();
    const keys = Object.keys(value);
    at = writeHead(sink, at, head.MAP, keys.length);
    for (const key of keys) at = writeCbor(sink, writeString(sink, at, key), value[key], depth - 1);
    return at;
  }
  if (isBytes(value)) {
    return writeBytes(sink, writeHead(sink, at, head.BYTE_STRING, value.length), value);
  }
  if (tagOf(value) === "CborRef") return writeRef(sink, at, value, depth);
  throw mismatch("a plain object, array, primitive, Uint8Array or CborRef", value);
}

function writeByte(sink: Sink, at: number, byte: number): number {
  sink.reserve(at + 1);
  sink.bytes[at] = byte;
  return at + 1;
}

function writeString(sink: Sink, at: number, text: string): number {
  // The head is sized as if the text were ASCII, and the text is moved if that was too small.
  const start = at + headSize(text.length);
  const end = writeText(sink, start, text);
  const shift = at + headSize(end - start) - start;
  if (shift > 0) {
    sink.reserve(end + shift);
    sink.bytes.copyWithin(start + shift, start, end);
  }
  writeHead(sink, at, head.TEXT, end - start);
  return end + shift;
}

function writeNumber(sink: Sink, at: number, value: number): number {
  if (!Number.isSafeInteger(value) || Object.is(value, -0)) return writeFloat(sink, at, value);
  return value < 0
    ? writeHead(sink, at, head.NEGATIVE, -1 - value)
    : writeHead(sink, at, head.UNSIGNED, value);
}

function writeBigInt(sink: Sink, at: number, value: bigint): number {
  const argument = value < 0n ? -1n - value : value;
  if (argument >> 64n) throw mismatch("an integer from -(2^64) to 2^64 - 1", value);
  const end = writeHead(sink, at, value < 0n ? head.NEGATIVE : head.UNSIGNED, Number(argument));
  if (end - at === 9) sink.view.setBigUint64(at + 1, argument);
  return end;
}

/** Writes a float in the shortest of 16, 32 and 64 bits that holds it exactly. */
export function writeFloat(sink: Sink, at: number, value: number): number {
  const single = Math.fround(value) === value || Number.isNaN(value);
  const half = single ? halfBits(value) : -1;
  const end = at + (half >= 0 ? 3 : single ? 5 : 9);
  sink.reserve(end);
  sink.bytes[at] = half >= 0 ? head.FLOAT16 : single ? head.FLOAT32 : head.FLOAT64;
  if (half >= 0) sink.view.setUint16(at + 1, half);
  else if (single) sink.view.setFloat32(at + 1, value);
  else sink.view.setFloat64(at + 1, value);
  return end;
}

/** The bits of the 16-bit float that equals `value`, or -1 if none does. */
function halfBits(value: number): number {
  if (Number.isNaN(value)) return 0x7e00;
  const sign = value < 0 || Object.is(value, -0) ? 0x8000 : 0;
  const size = Math.abs(value);
  if (size > 65504) return size === Infinity ? sign | 0x7c00 : -1;
  // Counted in the smallest step, 2⁻²⁴, a half float is 11 bits shifted left by its exponent.
  const steps = size * 2 ** 24;
  const exponent = 32 - Math.clz32(steps / 2048);
  const fraction = steps / (1 << exponent);
  return Number.isInteger(fraction) ? sign | ((exponent << 10) + fraction) : -1;
}

/** A CborRef's bytes can be changed and its depth adds to ours, so they are scanned again. */
function writeRef(sink: Sink, at: number, ref: { bytes?: unknown }, depth: number): number {
  const end = writeBytes(sink, at, ref.bytes);
  try {
    new CborScanner().scan(sink.bytes, at, end, depth, 0);
  } catch (error) {
    throw asInvalid(error);
  }
  return end;
}

/** Bytes that break a rule are the caller's mistake when the caller is the one writing them. */
export function asInvalid(error: unknown): unknown {
  if (!(error instanceof PilError)) return error;
  return error.kind === "limit" ? error.at({ offset: undefined }) : invalid("value", error.detail);
}
