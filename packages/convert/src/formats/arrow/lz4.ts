import lz4 from "lz4js";
import { viewOf } from "@pilpack/core/scan";

const MAGIC = 0x184d2204;
const FLAG = { blockChecksums: 0x10, contentSize: 0x08 };

/** An LZ4 frame of a known size. The library's own reader of frames believes any block's length. */
export function decompressLz4(frame: Uint8Array, size: number): Uint8Array {
  const view = viewOf(frame);
  if (view.getUint32(0, true) !== MAGIC) throw new Error("a buffer is not LZ4");
  const flags = view.getUint8(4);
  const bytes = new Uint8Array(size);
  let [at, done] = [flags & FLAG.contentSize ? 15 : 7, 0];
  for (let head; (head = view.getInt32(at, true)) !== 0 && done <= size;) {
    const [start, length] = [at + 4, head & 0x7fffffff];
    at = start + length + (flags & FLAG.blockChecksums ? 4 : 0);
    if (at > frame.length) throw new Error("an LZ4 block is cut short");
    const isStored = head < 0;
    if (isStored) bytes.set(frame.subarray(start, start + length), done);
    done = isStored ? done + length : lz4.decompressBlock(frame, bytes, start, length, done);
  }
  if (done !== size) throw new Error("a buffer is not of the size that it claims");
  return bytes;
}
