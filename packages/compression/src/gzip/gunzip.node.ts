/// <reference types="node" />
import { constants, crc32, inflateRawSync } from "node:zlib";
import { u32 } from "@pilpack/pac/scan";
import type { Gunzip } from "./member.js";

// The flags of RFC 1952.
const HEADER_CRC = 2;
const EXTRA = 4;
const NAME = 8;
const COMMENT = 16;
const RESERVED = 0xe0;

const TRAILER_BYTES = 8;

/** What `inflateRawSync` returns with `info`, which Node's types do not say. */
interface WithInfo {
  buffer: Uint8Array<ArrayBuffer>;
  engine: { bytesWritten: number };
}

const u16 = (bytes: Uint8Array, at: number): number => u32(bytes, at) & 0xffff;

/** Where the deflate data starts, or -1 if the header is unsound. */
function headerEnd(input: Uint8Array): number {
  const flags = input[3]!;
  if (input[0] !== 0x1f || input[1] !== 0x8b || input[2] !== 8 || flags & RESERVED) return -1;
  let at = 10;
  if (flags & EXTRA) at += 2 + u16(input, at);
  for (const text of [NAME, COMMENT]) {
    if (flags & text) at = input.indexOf(0, at) + 1 || Infinity;
  }
  if (at >= input.length) return -1;
  if (!(flags & HEADER_CRC)) return at;
  return u16(input, at) === (crc32(input.subarray(0, at)) & 0xffff) ? at + 2 : -1;
}

/** Frames the member itself, as `gunzipSync` skips trailing zeros and reads on into a second one. */
export const gunzip: Gunzip = (input, capacity) => {
  const start = headerEnd(input);
  if (start < 0) return undefined;
  let result: WithInfo;
  try {
    // One chunk of the final size saves joining many.
    const chunkSize = Math.max(capacity, constants.Z_MIN_CHUNK);
    const options = { info: true, chunkSize, maxOutputLength: capacity };
    result = inflateRawSync(input.subarray(start), options) as unknown as WithInfo;
  } catch {
    return undefined;
  }
  const { buffer, engine } = result;
  const trailer = start + engine.bytesWritten;
  const consumed = trailer + TRAILER_BYTES;
  if (consumed > input.length) return undefined;
  if (u32(input, trailer) !== crc32(buffer) || u32(input, trailer + 4) !== buffer.length) {
    return undefined;
  }
  // A small Buffer is cut from a pool that others share.
  const whole = buffer.length === buffer.buffer.byteLength;
  return { bytes: whole ? new Uint8Array(buffer.buffer) : new Uint8Array(buffer), consumed };
};

/** What the first bytes of a member hold. Nothing checks them. */
export function gunzipStart(input: Uint8Array): Uint8Array {
  const start = headerEnd(input);
  try {
    const options = { finishFlush: constants.Z_SYNC_FLUSH, chunkSize: 4096 };
    return inflateRawSync(input.subarray(start < 0 ? input.length : start), options);
  } catch {
    return new Uint8Array();
  }
}
