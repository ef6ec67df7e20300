import { allocate, type Bytes, type OwnedBytes } from "../bytes/bytes.js";
import { itemsOf, type StreamOf } from "../bytes/chunks.js";
import { borrowSink, Sink } from "../bytes/sink.js";
import type { Codec } from "../codec.js";
import { FRAMES_BEFORE_CODE } from "../decode/compile/walk.js";
import { codecOf } from "../definition.js";
import type { Description } from "../definition/document.js";
import { fieldNamed } from "../definition/layout.js";
import { expectIterable } from "../errors/arguments.js";
import { extendedSize } from "../frame/extended.js";
import { FrameScanner } from "../frame/scan.js";
import { joinFields, removeFields } from "../frame/splice.js";
import { tagOf } from "../record/objects.js";
import { LATE, withDeadline } from "../stream/deadline.js";
import { batchesIn, FrameWriter, type RecordStream } from "../stream/frame-writer.js";
import { commonFields } from "./common-fields.js";
import { REMOVAL_WALK, walkerOver } from "./common-walks.js";
import { FrameCopier } from "./frame-copier.js";

/** Where a stream of records is cut into runs. */
export interface RunLimits {
  readonly maxRecords: number;
  /** The longest run, unless one frame alone is longer. */
  readonly maxBytes: number;
  /** The most milliseconds that a frame waits for its run to fill, or Infinity. */
  readonly maxDelay: number;
}

/** What puts a stream's frames in a sink: a `FrameWriter` or a `FrameCopier`. */
interface RunWriter<Batch> extends Pick<FrameWriter, "sink" | "at" | "lastStart" | "count"> {
  open(item: unknown): Batch;
  write(batch: Batch, from: number, most: number, stop: number): number;
}

/** A large file is packed as many short streams, so each leaves its memory to the next. */
let spareSink: WeakRef<Sink> | undefined;

/** Consecutive valid frames on their way into a container. They lie in memory that is reused. */
export class FrameRun {
  readonly count: number;
  readonly #codec: Codec;
  /** The number of the first record, in errors. */
  readonly #first: number;
  #bytes: Uint8Array;

  private constructor(codec: Codec, bytes: Uint8Array, count: number, first = 0) {
    this.#codec = codec;
    this.#bytes = bytes;
    this.count = count;
    this.#first = first;
  }

  /** Lends `use` the run of some records. */
  static ofRecords<T>(
    definition: Description,
    records: Iterable<unknown>,
    use: (run: FrameRun) => T,
  ): T {
    const codec = codecOf(definition);
    return FrameRun.#lend(codec, (sink) => codec.encoder.writeAll(records, sink), use);
  }

  /** Lends `use` a validated copy of some frames, which are consecutive or in a list. */
  static ofFrames<T>(
    definition: Description,
    frames: Bytes | Iterable<Bytes>,
    use: (run: FrameRun) => T,
  ): T {
    const codec = codecOf(definition);
    return FrameRun.#lend(codec, (sink) => copyFrames(codec, frames, sink), use);
  }

  static #lend<T>(
    codec: Codec,
    write: (sink: Sink) => { end: number; count: number },
    use: (run: FrameRun) => T,
  ): T {
    const sink = borrowSink();
    try {
      const { end, count } = write(sink);
      return use(new FrameRun(codec, sink.bytes.subarray(0, end), count));
    } finally {
      sink.release();
    }
  }

  /**
   * The runs of a stream of records, each lent until the next is asked for. If a record is refused or
   * the source fails, the records before it still come first. No records give one empty run.
   */
  static ofStream(
    definition: Description,
    records: RecordStream<unknown>,
    limits: RunLimits,
  ): AsyncGenerator<FrameRun, void> {
    const codec = codecOf(definition);
    return FrameRun.#cut(codec, new FrameWriter(codec), batchesIn(records), limits);
  }

  /** The same for a stream whose items each hold whole frames, which are validated. */
  static async *ofFrameStream(
    definition: Description,
    frames: StreamOf<Bytes>,
    limits: RunLimits,
  ): AsyncGenerator<FrameRun, void> {
    const codec = codecOf(definition);
    const sink = spareSink?.deref() ?? new Sink();
    spareSink = undefined;
    yield* FrameRun.#cut(codec, new FrameCopier(codec, sink), itemsOf(frames), limits);
    spareSink = new WeakRef(sink);
  }

  static async *#cut<Batch extends { length: number }>(
    codec: Codec,
    writer: RunWriter<Batch>,
    items: AsyncIterable<unknown> | Iterable<unknown>,
    { maxRecords, maxBytes, maxDelay }: RunLimits,
  ): AsyncGenerator<FrameRun, void> {
    const isTimed = maxDelay < Infinity;
    let deadline = Infinity;
    let lent = 0;

    /** Lends the frames that wait, but for a last one that overflows, which opens the next run. */
    function* cut(): Generator<FrameRun, void> {
      const { sink, at, lastStart } = writer;
      const overflows = at > maxBytes && lastStart > 0;
      const end = overflows ? lastStart : at;
      const count = writer.count - lent - (overflows ? 1 : 0);
      yield new FrameRun(codec, sink.bytes.subarray(0, end), count, lent);
      lent += count;
      sink.bytes.copyWithin(0, end, at);
      writer.at = at - end;
      writer.lastStart = 0;
      deadline = Infinity;
    }

    try {
      for await (const item of isTimed ? withDeadline(items, () => deadline) : items) {
        if (item === LATE) {
          yield* cut();
          continue;
        }
        const batch = writer.open(item);
        for (let next = 0; next < batch.length;) {
          next = writer.write(batch, next, maxRecords - (writer.count - lent), maxBytes);
          while (writer.at >= maxBytes || writer.count - lent === maxRecords) yield* cut();
        }
        if (isTimed && writer.at > 0 && deadline === Infinity)
          deadline = performance.now() + maxDelay;
      }
    } catch (error) {
      if (writer.at > 0) yield* cut();
      throw error;
    }
    if (writer.at > 0 || lent === 0) yield* cut();
  }

  /** The length of the frames. */
  get length(): number {
    return this.#bytes.length;
  }

  /**
   * Takes the fields that are the same in every frame out of them, and returns those as a frame, or
   * nothing. It does so only if that makes a PAC smaller, unless the fields are given by their `names`.
   */
  factor(names?: readonly string[]): Uint8Array | undefined {
    const { layout, decoder } = this.#codec;
    names?.forEach((name) => fieldNamed(layout, name));
    if (this.count < (names ? 1 : 2)) return undefined;
    const fields = commonFields(decoder, this.#bytes, names, this.#first);
    if (fields.length === 0) return undefined;

    const scanner = new FrameScanner(layout);
    const firstEnd = scanner.scan(this.#bytes, 0, this.length);
    const chosen = new Set(fields);
    const common = joinFields(layout, this.#bytes, firstEnd, (field) =>
      chosen.has(field) ? scanner : undefined,
    );
    // Each frame after the first saves a byte or more; the common one costs its masks and length.
    const inDoubt = !names && this.count - 1 <= 2 * layout.maskBytes + 4;
    const members = inDoubt ? this.#bytes.slice() : this.#bytes;
    const isPlain = fields.every(({ selectorBits }) => selectorBits === 0);
    const walk =
      isPlain && this.count > FRAMES_BEFORE_CODE
        ? walkerOver(decoder, REMOVAL_WALK, members)
        : undefined;
    const end = removeFields(layout, members, fields, walk);
    const growth = common.length + extendedSize(common.length) - extendedSize(0);
    if (inDoubt && end + growth >= this.length) return undefined;
    this.#bytes = members.subarray(0, end);
    return common;
  }

  /** The frames in a buffer of their own, behind `room` bytes that the caller must fill. */
  copy(room: number): OwnedBytes {
    const bytes = allocate(room + this.length);
    bytes.set(this.#bytes, room);
    return bytes;
  }
}

function copyFrames(
  codec: Codec,
  frames: Bytes | Iterable<Bytes>,
  sink: Sink,
): { end: number; count: number } {
  const isOne = ArrayBuffer.isView(frames) || String(tagOf(frames)).endsWith("ArrayBuffer");
  const copier = new FrameCopier(codec, sink);
  for (const item of isOne ? [frames as Bytes] : expectIterable(frames as Iterable<Bytes>)) {
    copier.write(copier.open(item), 0, Infinity, Infinity);
  }
  return { end: copier.at, count: copier.count };
}
