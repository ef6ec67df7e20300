/// <reference types="node" />
import { pipeline, type Transform } from "node:stream";
import { promisify } from "node:util";
import { constants, crc32, createGunzip, deflateRaw } from "node:zlib";
import { inOrder } from "@pilpack/pac/scan";

// Not Node's CompressionStream, which queues thousands of chunks before it holds its source back.

/** A thread that has this much to do seldom waits for the event loop. */
const BLOCK_BYTES = 2 ** 19;
/** As many blocks are compressed at once as Node has threads for such work. */
const AT_ONCE = 4;
/** How far back deflate looks. */
const WINDOW_BYTES = 2 ** 15;

/** Deflate, with no name or time, on an unknown system. */
const HEADER = Uint8Array.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff);
/** A last block with nothing in it. */
const LAST_BLOCK = [3, 0];

/** Chunks through gzip, in either direction. */
export function throughGzip(
  chunks: AsyncIterable<Uint8Array>,
  direction: "compress" | "decompress",
): AsyncIterable<Uint8Array> {
  if (direction === "compress") return compress(chunks);
  // A failure on either side destroys the stream with it, and so reaches the reader.
  return pipeline<AsyncIterable<Uint8Array>, Transform>(
    chunks,
    createGunzip({ chunkSize: 4 * BLOCK_BYTES }),
    () => undefined,
  );
}

/** One member, of blocks that are deflated side by side. Each ends on a whole byte, so they join. */
async function* compress(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array, void> {
  let [crc, length] = [0, 0];
  let before: Uint8Array | undefined;
  yield HEADER.slice();
  yield* inOrder(blocksOf(chunks), AT_ONCE, (block) => {
    const options = { finishFlush: constants.Z_SYNC_FLUSH, chunkSize: block.length + 1024 };
    const deflated = promisify(deflateRaw)(block, { ...options, dictionary: before });
    before = block.subarray(-WINDOW_BYTES);
    crc = crc32(block, crc);
    length += block.length;
    return deflated;
  });
  const end = Buffer.from([...LAST_BLOCK, ...new Uint8Array(8)]);
  end.writeUInt32LE(length % 2 ** 32, end.writeUInt32LE(crc, LAST_BLOCK.length));
  yield end;
}

async function* blocksOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array, void> {
  const held: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    held.push(chunk);
    if ((length += chunk.length) < BLOCK_BYTES) continue;
    yield held.length > 1 ? Buffer.concat(held) : chunk;
    held.length = length = 0;
  }
  if (length > 0) yield Buffer.concat(held);
}
