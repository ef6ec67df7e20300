import { Z_FINISH, Z_STREAM_END, zlibInflate, zlibInflateInit2, ZStream } from "pako";
import type { Gunzip } from "./member.js";

/** A 32 KiB window, and a gzip header only. */
const GZIP_ONLY = 15 + 16;

/** Calls zlib's own interface, as `pako.ungzip` has no cap and reads on into a second member. */
export const gunzip: Gunzip = (input, capacity) => {
  const stream = streamOf(input, capacity);
  if (zlibInflate(stream, Z_FINISH) !== Z_STREAM_END) return undefined;
  return { bytes: stream.output.subarray(0, stream.next_out), consumed: stream.next_in };
};

/** The start of what the first bytes of a member hold. Nothing checks them. */
export function gunzipStart(input: Uint8Array): Uint8Array {
  const stream = streamOf(input, 4096);
  zlibInflate(stream, Z_FINISH);
  return stream.output.subarray(0, stream.next_out);
}

function streamOf(input: Uint8Array, capacity: number): ZStream {
  const stream = new ZStream();
  stream.input = input;
  stream.avail_in = input.length;
  stream.output = new Uint8Array(capacity);
  stream.avail_out = capacity;
  zlibInflateInit2(stream, GZIP_ONLY);
  return stream;
}
