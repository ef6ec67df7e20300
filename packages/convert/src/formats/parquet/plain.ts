import { viewOf } from "@pilpack/core/scan";
import type { Statistics } from "hyparquet";
import { VALUE, type Vector } from "../columnar/out/vector.js";
import type { Leaf } from "./schema.js";

/** Values in Parquet's plain encoding. */
export interface Plain {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** Where each value starts, with any length before it, and where the last one ends. */
  readonly offsets: Int32Array;
}

const MAX_ENTRIES = 2 ** 15;
/** Values that are nearly all new by this point are taken to stay so. */
const TRIAL_VALUES = 2 ** 12;
const MAX_PROBES = 64;
const SHORT_BYTES = 48;

/** The `count` values of some parts, which have one width. They are moved as words where they can be. */
export function plainFixed(parts: readonly Vector[], count: number): Plain {
  const width = parts[0]!.width!;
  const bytes = new Uint8Array(count * width);
  const [Unit, size] = width % 4 === 0 ? [Int32Array, width / 4] : [Uint8Array, width];
  const target = new Unit(bytes.buffer);
  let at = 0;
  for (const { states, values } of parts) {
    const all = new Unit(values.buffer);
    for (let row = 0; row < states.length; row++)
      if (states[row] === VALUE) for (let n = 0; n < size; n++) target[at++] = all[row * size + n]!;
  }
  const offsets = new Int32Array(count + 1);
  for (let n = 0; n <= count; n++) offsets[n] = width * n;
  return { bytes, offsets };
}

/** The `count` texts or byte strings of some parts. */
export function plainBytes(parts: readonly Vector[], count: number): Plain {
  const bytes = new Uint8Array(parts.reduce((sum, { values }) => sum + values.length, 4 * count));
  const [view, offsets] = [viewOf(bytes), new Int32Array(count + 1)];
  let [n, at] = [0, 0];
  for (const { states, values, offsets: bounds } of parts) {
    for (let row = 0; row < states.length; row++) {
      if (states[row] !== VALUE) continue;
      const start = bounds![row]!;
      const end = bounds![row + 1]!;
      view.setInt32(at, end - start, true);
      copy(values, start, end, bytes, at + 4);
      offsets[++n] = at += 4 + end - start;
    }
  }
  return { bytes, offsets };
}

/** The `count` booleans of some parts, a bit each. */
export function plainBits(parts: readonly Vector[], count: number): Uint8Array {
  const bits = new Uint8Array((count + 7) >> 3);
  let at = 0;
  for (const { states, values } of parts) {
    for (let row = 0; row < states.length; row++) {
      if (states[row] === VALUE) bits[at >> 3]! |= values[row]! << (at++ & 7);
    }
  }
  return bits;
}

function copy(from: Uint8Array, start: number, end: number, to: Uint8Array, at: number): void {
  if (end - start > SHORT_BYTES) to.set(from.subarray(start, end), at);
  else while (start < end) to[at++] = from[start++]!;
}

/** The distinct values and each value's number among them, if few enough are distinct to repay it. */
export function dictionaryOf({
  bytes,
  offsets,
}: Plain): { entries: Plain; ids: Int32Array } | undefined {
  const count = offsets.length - 1;
  const most = Math.min(MAX_ENTRIES, count >> 1);
  const view = viewOf(bytes);
  const shift = Math.clz32(4 * most + 1);
  /** Each holds an entry's number plus one. */
  const slots = new Int32Array(2 ** (32 - shift));
  const ids = new Int32Array(count);
  const firsts: number[] = [];
  for (let n = 0; n < count; n++) {
    const start = offsets[n]!;
    const length = offsets[n + 1]! - start;
    let slot = hashOf(view, start, length) >>> shift;
    for (let probes = 0; slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
      if (isSame(view, offsets[firsts[slots[slot]! - 1]!]!, start, length)) break;
      if (++probes > MAX_PROBES) return undefined;
    }
    ids[n] = (slots[slot] ||= firsts.push(n)) - 1;
    if (firsts.length > most || (n === TRIAL_VALUES && firsts.length > 0.95 * n)) return undefined;
  }

  const bounds = new Int32Array(firsts.length + 1);
  firsts.forEach((n, id) => (bounds[id + 1] = bounds[id]! + offsets[n + 1]! - offsets[n]!));
  const entries = new Uint8Array(bounds.at(-1)!);
  firsts.forEach((n, id) => copy(bytes, offsets[n]!, offsets[n + 1]!, entries, bounds[id]!));
  return { entries: { bytes: entries, offsets: bounds }, ids };
}

/** By words, of which the last may overlap the one before it. */
function hashOf(view: DataView, start: number, length: number): number {
  let hash = 0;
  for (let at = 0; at < length; at += 4) {
    hash = Math.imul(hash ^ view.getInt32(start + Math.min(at, length - 4), true), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return Math.imul(hash, 0x85ebca6b);
}

/** Lengths that differ show in the first word. */
function isSame(view: DataView, one: number, other: number, length: number): boolean {
  for (let at = 0; at < length; at += 4) {
    const offset = Math.min(at, length - 4);
    if (view.getInt32(one + offset, true) !== view.getInt32(other + offset, true)) return false;
  }
  return true;
}

/** The least and greatest of some numbers. There are none beside a NaN, which engines sort in different ways. */
export function numberBounds({ bytes }: Plain, { type, converted_type }: Leaf): Statistics {
  const isUnsigned = converted_type?.startsWith("UINT");
  const integers =
    type === "INT32"
      ? isUnsigned
        ? Uint32Array
        : Int32Array
      : isUnsigned
        ? BigUint64Array
        : BigInt64Array;
  const numbers = new (
    type === "FLOAT" ? Float32Array : type === "DOUBLE" ? Float64Array : integers
  )(bytes.buffer);
  let [least, most] = [numbers[0]!, numbers[0]!];
  for (let n = 0; n < numbers.length; n++) {
    const number = numbers[n]!;
    if (number < least) least = number;
    else if (number > most) most = number;
    else if (Number.isNaN(number)) return {};
  }
  // The library takes a decimal's bounds for unscaled only if they are bigints.
  if (converted_type === "DECIMAL") return { min_value: BigInt(least), max_value: BigInt(most) };
  return { min_value: least === 0 ? -0 : least, max_value: most === 0 ? 0 : most };
}

/** The first and last of some byte strings, in the order of their bytes. */
export function byteBounds({ bytes, offsets }: Plain): Statistics {
  function compare(one: number, other: number): number {
    let [a, b] = [offsets[one]! + 4, offsets[other]! + 4];
    const [endOfA, endOfB] = [offsets[one + 1]!, offsets[other + 1]!];
    for (; a < endOfA && b < endOfB; a++, b++)
      if (bytes[a] !== bytes[b]) return bytes[a]! - bytes[b]!;
    return endOfA - a - (endOfB - b);
  }
  let [least, most] = [0, 0];
  for (let n = 1; n < offsets.length - 1; n++) {
    if (compare(n, least) < 0) least = n;
    else if (compare(n, most) > 0) most = n;
  }
  const valueOf = (n: number): Uint8Array => bytes.slice(offsets[n]! + 4, offsets[n + 1]);
  const [min_value, max_value] = [valueOf(least), valueOf(most)];
  // They are held until the file's end, so long ones are let go.
  return Math.max(min_value.length, max_value.length) > 2 ** 12 ? {} : { min_value, max_value };
}
