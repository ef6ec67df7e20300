import type { OwnedBytes } from "../bytes/bytes.js";
import { Sink } from "../bytes/sink.js";
import { layoutOf, type Definition } from "../definition/definition.js";
import type { Layout } from "../definition/layout.js";
import { placed } from "../errors/pil-error.js";
import { decodeFrame } from "../frame/decode.js";
import { writeFrame } from "../frame/encode.js";
import { BATCH_BYTES, itemsOf, type StreamOf } from "./chunks.js";

/** Records, or arrays of them. Arrays are faster, since an `await` costs more than a record. */
export type RecordStream<Write> = StreamOf<Write | readonly Write[]>;

/** No byte of a frame builds more than this much of `maxValues`. */
const MOST_COST_PER_BYTE = 64;

/** Writes the frames of a stream, and refuses any that the stream's reader would. */
export class FrameWriter {
  readonly sink = new Sink();
  /** Where the next frame goes. */
  at = 0;
  /** Where the last frame started. */
  lastStart = 0;
  /** How many records have been written in all. */
  count = 0;
  readonly #layout: Layout;

  constructor(layout: Layout) {
    this.#layout = layout;
  }

  /** Writes `records[from..to]` until `at` reaches `stop`, and returns the next index. */
  write(records: readonly unknown[], from: number, to: number, stop: number): number {
    const { sink } = this;
    const layout = this.#layout;
    const safeLength = layout.settings.maxValues / MOST_COST_PER_BYTE;
    try {
      for (; from < to && this.at < stop; from++, this.count++) {
        const end = writeFrame(layout, records[from], sink, this.at);
        if (end - this.at > safeLength) decodeFrame(layout, sink.bytes, this.at, end);
        this.lastStart = this.at;
        this.at = end;
      }
    } catch (error) {
      throw placed(error, { record: this.count, offset: undefined });
    }
    return from;
  }
}

/** The items of a RecordStream. An array is all there already, so it is one item. */
export function batchesIn(records: RecordStream<unknown>): ReturnType<typeof itemsOf<unknown>> {
  return Array.isArray(records) ? [records.flat()] : itemsOf(records);
}

/** One item of a RecordStream, as a batch. */
export function batchOf(item: unknown): readonly unknown[] {
  return Array.isArray(item) ? item : [item];
}

/**
 * Chunks of whole frames from records. Whatever the source has given is passed on before it is
 * asked for more, so a live source is never held back, and a bad record loses none before it.
 */
export async function* encodeStream<Read, Write>(
  definition: Definition<Read, Write>,
  records: RecordStream<NoInfer<Write>>,
): AsyncGenerator<OwnedBytes, void> {
  const writer = new FrameWriter(layoutOf(definition));
  for await (const item of batchesIn(records)) {
    const batch = batchOf(item);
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
