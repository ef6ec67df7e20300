import { itemsOf, type StreamOf } from "../bytes/chunks.js";
import { Sink } from "../bytes/sink.js";
import type { Codec } from "../codec.js";
import type { Layout } from "../definition/layout.js";
import { placed } from "../errors/pil-error.js";
import { DEEPEST_PATH } from "../nesting/names.js";

/** Records, or arrays of them. Arrays are faster, since an `await` costs more than a record. */
export type RecordStream<Write> = StreamOf<Write | readonly Write[]>;

/** No byte of a frame builds more than this much of `maxValues`, for each level of nesting. */
const MOST_COST_PER_BYTE = 64;

/** The longest frame that is sure to be within `maxValues`. */
export function safeLengthOf({ settings, tree }: Layout): number {
  return Math.floor(settings.maxValues / MOST_COST_PER_BYTE / (tree ? DEEPEST_PATH : 1));
}

/** Writes the frames of a stream, and refuses any that the stream's reader would. */
export class FrameWriter {
  readonly sink = new Sink();
  /** Where the next frame goes. */
  at = 0;
  /** Where the last frame started. */
  lastStart = 0;
  /** How many records have been written in all. */
  count = 0;
  readonly #codec: Codec;

  constructor(codec: Codec) {
    this.#codec = codec;
  }

  /** One item of a RecordStream, as a batch. */
  open(item: unknown): readonly unknown[] {
    return Array.isArray(item) ? item : [item];
  }

  /** Writes up to `most` records from index `from`, until `at` reaches `stop`. Returns the next. */
  write(records: readonly unknown[], from: number, most: number, stop: number): number {
    const to = Math.min(records.length, from + most);
    const { sink } = this;
    const { layout, encoder, decoder } = this.#codec;
    const safeLength = safeLengthOf(layout);
    try {
      for (; from < to && this.at < stop; from++, this.count++) {
        const end = encoder.write(records[from], sink, this.at);
        if (end - this.at > safeLength) decoder.one(sink.bytes, this.at, end);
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
