import type { ScalarName } from "@pilpack/core";
import type { Statistics } from "hyparquet";
import { bitAt } from "../columnar/bits.js";
import { viewOf } from "@pilpack/core/scan";
import type { Vector } from "../columnar/out/vectors.js";

/** A vector, and which of its rows have values. With no `validity`, all do. */
export type Part = Vector & { readonly validity?: Uint8Array };

/** Values in Parquet's PLAIN encoding. Each takes four bytes or more. */
export interface Plain {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** Where each value starts, with any length before it, and where the last one ends. */
  readonly offsets: Int32Array;
}

/** Parquet stores these in 32 bits. */
const NARROW = {
  U8: Uint8Array,
  I8: Int8Array,
  U16: Uint16Array,
  REF16: Uint16Array,
  I16: Int16Array,
};
const WIDE = {
  U32: Uint32Array,
  I32: Int32Array,
  F32: Float32Array,
  U64: BigUint64Array,
  F64: Float64Array,
};

const MAX_ENTRIES = 2 ** 15;
/** Values that are nearly all new by this point are taken to stay so. */
const TRIAL_VALUES = 2 ** 12;
const MAX_PROBES = 64;
const SHORT_BYTES = 48;

export function hasValue(validity: Uint8Array | undefined, row: number): boolean {
  return !validity || bitAt(validity, row);
}

function arrayOf(type: ScalarName): (typeof WIDE)[keyof typeof WIDE] | typeof BigInt64Array {
  if (type in NARROW) return Int32Array;
  return type in WIDE ? WIDE[type as keyof typeof WIDE] : BigInt64Array;
}

/** The `count` numbers of some parts. They are moved as words, so that no bit changes. */
export function plainNumbers(parts: readonly Part[], count: number, type: ScalarName): Plain {
  const size = arrayOf(type).BYTES_PER_ELEMENT / 4;
  const words = new Int32Array(count * size);
  let at = 0;
  for (const { length, values, validity } of parts) {
    const all =
      type in NARROW
        ? new Int32Array(new NARROW[type as keyof typeof NARROW](values.buffer))
        : new Int32Array(values.buffer);
    for (let row = 0; row < length; row++) {
      if (!hasValue(validity, row)) continue;
      words[at++] = all[row * size]!;
      if (size === 2) words[at++] = all[2 * row + 1]!;
    }
  }
  const offsets = new Int32Array(count + 1);
  for (let n = 0; n <= count; n++) offsets[n] = 4 * size * n;
  return { bytes: new Uint8Array(words.buffer), offsets };
}

/** The `count` texts or byte strings of some parts. */
export function plainBytes(parts: readonly Part[], count: number): Plain {
  const bytes = new Uint8Array(parts.reduce((sum, { values }) => sum + values.length, 4 * count));
  const [view, offsets] = [viewOf(bytes), new Int32Array(count + 1)];
  let [n, at] = [0, 0];
  for (const { length, values, offsets: bounds, validity } of parts) {
    for (let row = 0; row < length; row++) {
      if (!hasValue(validity, row)) continue;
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
export function plainBits(parts: readonly Part[], count: number): Uint8Array {
  const bits = new Uint8Array((count + 7) >> 3);
  let at = 0;
  for (const { length, values, validity } of parts) {
    for (let row = 0; row < length; row++) {
      if (hasValue(validity, row)) bits[at >> 3]! |= values[row]! << (at++ & 7);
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
    if (firsts.length > most || (n === TRIAL_VALUES && firsts.length > 0.9 * n)) return undefined;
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
export function numberBounds({ bytes }: Plain, type: ScalarName): Statistics {
  const numbers = new (arrayOf(type))(bytes.buffer);
  let [least, most] = [numbers[0]!, numbers[0]!];
  for (let n = 0; n < numbers.length; n++) {
    const number = numbers[n]!;
    if (number < least) least = number;
    else if (number > most) most = number;
    else if (Number.isNaN(number)) return {};
  }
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
