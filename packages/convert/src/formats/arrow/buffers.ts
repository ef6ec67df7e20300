import { checkExpansion, decompressZstd } from "../columnar/in/expansion.js";
import { pastLimit } from "../columnar/in/file.js";
import { viewOf } from "@pilpack/core/scan";
import type { BatchHeader } from "./flechette.js";
import { decompressLz4 } from "./lz4.js";
import { MAX_MESSAGE_BYTES } from "./messages.js";

/** A typed array's class. */
export interface ArrayClass<Items> {
  new (buffer: ArrayBufferLike, offset: number, length: number): Items;
  readonly BYTES_PER_ELEMENT: number;
}

/** By Arrow's number. */
const CODECS = [
  { name: "LZ4", decompress: decompressLz4 },
  { name: "ZSTD", decompress: decompressZstd },
] as const;

/** Hands out a batch's nodes and buffers in their order, checked and decompressed. */
export class BatchBuffers {
  readonly #header: BatchHeader;
  readonly #body: Uint8Array;
  #nodes = 0;
  #regions = 0;
  #counts = 0;
  #bytes = 0;

  constructor(header: BatchHeader, body: Uint8Array) {
    this.#header = header;
    this.#body = body;
  }

  node(): BatchHeader["nodes"][number] {
    const node = this.#header.nodes[this.#nodes++];
    if (!node || node.length < 0) throw new Error("a batch lacks a column");
    return node;
  }

  /** How many buffers of data the next column of views has. */
  variadicCount(): number {
    const count = this.#header.variadic[this.#counts++] ?? 0;
    if (count > this.#header.regions.length) throw new Error("a batch lacks a buffer");
    return count;
  }

  skip(buffers: number): void {
    this.#regions += buffers;
  }

  /** The next buffer, which must have at least so many bytes. */
  bytes(least = 0): Uint8Array {
    const { offset, length } = this.#header.regions[this.#regions++] ?? { offset: -1, length: 0 };
    if (offset < 0 || length < 0 || offset + length > this.#body.length) {
      throw new Error("a buffer lies outside its batch");
    }
    const stored = this.#body.subarray(offset, offset + length);
    const bytes = this.#header.compression && length > 0 ? this.#decompress(stored) : stored;
    if (bytes.length < least) throw new Error("a column claims more values than it has");
    return bytes;
  }

  /** The first so many items of the next buffer. */
  items<Items>(Class: ArrayClass<Items>, count: number): Items {
    const bytes = this.bytes(count * Class.BYTES_PER_ELEMENT);
    const aligned = bytes.byteOffset % Class.BYTES_PER_ELEMENT === 0 ? bytes : bytes.slice();
    return new Class(aligned.buffer, aligned.byteOffset, count);
  }

  #decompress(stored: Uint8Array): Uint8Array {
    const size = Number(viewOf(stored).getBigInt64(0, true));
    const data = stored.subarray(8);
    if (size === -1) return data;
    const codec = CODECS[this.#header.compression!.codec];
    if (!codec) throw new Error("a batch has an unknown compression");
    checkExpansion(codec.name, data, size);
    if ((this.#bytes += size) > MAX_MESSAGE_BYTES)
      throw pastLimit("a batch", MAX_MESSAGE_BYTES, "bytes");
    return codec.decompress(data, size);
  }
}
