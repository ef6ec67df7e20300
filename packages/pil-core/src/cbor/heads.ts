import type { Sink } from "../bytes/sink.js";

// The major types of RFC 8949.
export const UNSIGNED = 0;
export const NEGATIVE = 1;
export const BYTE_STRING = 2;
export const TEXT = 3;
export const ARRAY = 4;
export const MAP = 5;
export const TAG = 6;
export const SIMPLE = 7;

// Heads that are whole bytes.
export const FALSE = 0xf4;
export const TRUE = 0xf5;
export const NULL = 0xf6;
export const UNDEFINED = 0xf7;
export const FLOAT16 = 0xf9;
export const FLOAT32 = 0xfa;
export const FLOAT64 = 0xfb;
export const BREAK = 0xff;

/** Stands for the length of an item that runs until a BREAK. */
export const INDEFINITE = -1;

/** The length of a definite head, from its first byte. */
export function headLength(first: number): number {
  const info = first & 31;
  return info < 24 ? 1 : 1 + (1 << (info - 24));
}

/** The length of the shortest head that holds `argument`. */
export function headSize(argument: number): number {
  if (argument < 24) return 1;
  return argument < 0x100 ? 2 : argument < 0x10000 ? 3 : argument < 2 ** 32 ? 5 : 9;
}

/** Writes the shortest head, and returns its end. */
export function writeHead(sink: Sink, at: number, major: number, argument: number): number {
  const size = headSize(argument);
  sink.reserve(at + size);
  const { view } = sink;
  view.setUint8(at, (major << 5) | (size === 1 ? argument : 55 - Math.clz32(size - 1)));
  if (size === 1) return at + 1;
  if (size === 2) view.setUint8(at + 1, argument);
  else if (size === 3) view.setUint16(at + 1, argument);
  else view.setUint32(at + size - 4, argument);
  if (size === 9) view.setUint32(at + 1, argument / 2 ** 32);
  return at + size;
}
