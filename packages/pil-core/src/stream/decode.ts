import type { Bytes } from "../bytes/bytes.js";
import { BATCH_BYTES, ChunkQueue, itemsOf, type StreamOf } from "../bytes/chunks.js";
import { decodeBatches } from "../decode/batches.js";
import { Progress } from "../decode/decoder.js";
import { codecOf, type Definition } from "../definition.js";
import { placed } from "../errors/pil-error.js";

/**
 * Batches of records from chunks that may be cut anywhere. It reads only as fast as it is read, and
 * delivers the good frames before it throws for a bad or unfinished one.
 */
export async function* decodeStream<Read, Write>(
  definition: Definition<Read, Write>,
  chunks: StreamOf<Bytes>,
): AsyncGenerator<Read[], void> {
  const { decoder } = codecOf(definition);
  const queue = new ChunkQueue();
  let count = 0;
  // Scanning again only when it can get further keeps a long frame in small chunks linear.
  let needed = 0;

  for await (const chunk of itemsOf(chunks)) {
    queue.push(chunk);
    if (queue.length < needed) continue;
    const progress = new Progress(0, count);
    try {
      yield* decodeBatches(decoder, queue.bytes, progress, BATCH_BYTES) as Iterable<Read[]>;
    } catch (error) {
      throw placed(error, {}, queue.offset);
    }
    queue.drop(progress.at);
    count = progress.count;
    needed = progress.needed - progress.at;
  }

  try {
    decoder.refuseRest(queue.bytes, new Progress(0, count));
  } catch (error) {
    throw placed(error, {}, queue.offset);
  }
}
