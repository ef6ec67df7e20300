import { layoutOf, type Definition } from "../definition/definition.js";
import { placed } from "../errors/pil-error.js";
import { FrameReader, scanWhole } from "../frame/decode.js";
import { Backlog, BATCH_BYTES, itemsOf, type StreamOf } from "./chunks.js";

/**
 * Batches of records from chunks that may be cut anywhere. It reads only as fast as it is read, and
 * delivers the good frames before it throws for a bad or unfinished one.
 */
export async function* decodeStream<Read, Write>(
  definition: Definition<Read, Write>,
  chunks: StreamOf<Uint8Array>,
): AsyncGenerator<Read[], void> {
  const layout = layoutOf(definition);
  const backlog = new Backlog();
  let count = 0;
  // Scanning again only when it can get further keeps a long frame in small chunks linear.
  let needed = 0;

  for await (const chunk of itemsOf(chunks)) {
    backlog.push(chunk);
    if (backlog.length < needed) continue;
    const reader = new FrameReader(layout, backlog.bytes, 0, count);
    try {
      for (const batch of reader.batches(BATCH_BYTES)) yield batch as Read[];
    } catch (error) {
      throw placed(error, {}, backlog.offset);
    }
    backlog.drop(reader.at);
    count = reader.count;
    needed = reader.needed - reader.at;
  }

  try {
    if (backlog.length > 0) scanWhole(layout, backlog.bytes, 0);
  } catch (error) {
    throw placed(error, { record: count }, backlog.offset);
  }
}
