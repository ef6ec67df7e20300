import { readVarInt } from "hyparquet/src/thrift.js";
import { viewOf } from "@pilpack/core/scan";

/**
 * Parquet's mix of runs and packed bits, which holds levels and dictionary indexes. The library's
 * reader believes a run's length, so that one wrong byte can take all memory.
 */
export function readHybrid(bytes: Uint8Array, width: number, count: number): Int32Array {
  if (width > 32) throw new Error(`a page has values of ${width} bits`);
  const values = new Int32Array(count);
  const reader = { view: viewOf(bytes), offset: 0 };
  for (let done = 0; done < count && width > 0;) {
    const header = readVarInt(reader);
    const start = reader.offset;
    const isPacked = (header & 1) === 1;
    const end = Math.min(count, done + (header >>> 1) * (isPacked ? 8 : 1));
    reader.offset += Math.ceil(((isPacked ? end - done : 1) * width) / 8);
    if (reader.offset > bytes.length) throw new Error("a page claims more values than it has");
    if (!isPacked) values.fill(bitsAt(bytes, start, 0, width), done, end);
    else {
      for (let at = done, bit = 0; at < end; at++, bit += width) {
        values[at] = bitsAt(bytes, start + (bit >>> 3), bit & 7, width);
      }
    }
    done = end;
  }
  return values;
}

function bitsAt(bytes: Uint8Array, at: number, skipped: number, width: number): number {
  let value = bytes[at]! >> skipped;
  for (let have = 8 - skipped; have < width; have += 8) value |= bytes[++at]! << have;
  return value & (-1 >>> (32 - width));
}
