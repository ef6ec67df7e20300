import type { OwnedBytes } from "../bytes/bytes.js";
import { BATCH_BYTES } from "../bytes/chunks.js";
import { codecOf, type Definition } from "../definition.js";
import { batchesIn, FrameWriter, type RecordStream } from "./frame-writer.js";

/**
 * Chunks of whole frames from records. Whatever the source has given is passed on before it is
 * asked for more, so a live source is never held back, and a bad record loses none before it.
 */
export async function* encodeStream<Read, Write>(
  definition: Definition<Read, Write>,
  records: RecordStream<NoInfer<Write | Read>>,
): AsyncGenerator<OwnedBytes, void> {
  const writer = new FrameWriter(codecOf(definition));
  for await (const item of batchesIn(records)) {
    const batch = writer.open(item);
    for (let next = 0; next < batch.length;) {
      try {
        next = writer.write(batch, next, batch.length, BATCH_BYTES);
      } finally {
        if (writer.at > 0) yield writer.sink.take(writer.at);
        writer.at = 0;
      }
    }
  }
}
