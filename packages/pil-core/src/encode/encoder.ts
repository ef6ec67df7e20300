import { copyBytes, plainBytes, type OwnedBytes } from "../bytes/bytes.js";
import { borrowSink, Sink } from "../bytes/sink.js";
import { isWide } from "../compile/build.js";
import { Deferred, isSparse } from "../compile/deferred.js";
import type { Layout } from "../definition/layout.js";
import { expectIterable, wholeNumber } from "../errors/arguments.js";
import { targetFull } from "../errors/limits.js";
import { placed } from "../errors/pil-error.js";
import { FIRST_WIDE } from "../frame/extended.js";
import { compileWriter, type FastWriter } from "./compile/records.js";
import { RecordWriter } from "./record.js";
import { fieldWriters, type FieldWriter } from "./types.js";

/** A guess at a batch's size is never more than this, so that a bad guess does no harm. */
const LARGEST_GUESS = 256 << 20;

/** Turns records into frames, by generated code where it can and otherwise by the plain writer. */
export class Encoder {
  readonly layout: Layout;
  readonly writers: readonly FieldWriter[];
  readonly #plain: RecordWriter;
  readonly #fast: Deferred<FastWriter>;
  readonly #isWide: boolean;
  /** Whether the last frame was too long for generated code, as the next may well be. */
  #writingLong = false;
  // A sink costs more to make than a short frame, so one is made only for a target that comes back,
  // or where the last frame was long.
  #lastTarget: Uint8Array | undefined = undefined;
  #targetSink: Sink | undefined = undefined;

  constructor(layout: Layout, eager = false) {
    this.layout = layout;
    this.writers = fieldWriters(layout);
    this.#isWide = isWide(layout);
    this.#plain = new RecordWriter(layout, this.writers);
    this.#fast = new Deferred(() => compileWriter(layout, this.writers), eager);
  }

  /** Writes one frame at `at`, and returns its end. */
  write(record: unknown, sink: Sink, at: number): number {
    const fast = this.#fast.get();
    const fastEnd = fast && !this.#writingLong ? fast(record, sink, at) : -1;
    if (fastEnd >= 0) return fastEnd;
    const end = this.#plain.write(record, sink, at);
    this.#writingLong = end - at >= FIRST_WIDE;
    if (this.#isWide && isSparse(this.layout, this.#plain.count)) this.#fast.putOff();
    return end;
  }

  /** Writes each record before it takes the next, since an iterator may reuse one object. */
  writeAll(records: Iterable<unknown>, sink: Sink): { end: number; count: number } {
    const total = Array.isArray(records) ? records.length : 0;
    let end = 0;
    let count = 0;
    for (const record of expectIterable(records)) {
      // Size the buffer for the whole batch from the frames so far, in place of doubling it.
      if (end > 0.75 * sink.room && count < total && end < LARGEST_GUESS / 2) {
        sink.expect(Math.ceil(Math.min((1.5 * end * total) / count, LARGEST_GUESS)));
      }
      try {
        end = this.write(record, sink, end);
      } catch (error) {
        throw placed(error, { record: count });
      }
      count++;
    }
    return { end, count };
  }

  /** One frame, in a buffer of its own. */
  one(record: unknown): OwnedBytes {
    const sink = borrowSink();
    try {
      return sink.take(this.write(record, sink, 0));
    } finally {
      sink.release();
    }
  }

  /** One frame, written into `target`. Returns its end. */
  into(record: unknown, target: Uint8Array, offset: number): number {
    const direct = (target === this.#lastTarget && this.#targetSink) || this.#sinkOver(target);
    wholeNumber("offset", offset, 0, Infinity);
    if (direct && offset + this.layout.longestHead <= target.length) {
      return this.write(record, direct, offset);
    }
    const sink = borrowSink();
    try {
      const length = this.write(record, sink, 0);
      if (offset + length > target.length) throw targetFull();
      return copyBytes(sink.bytes, 0, length, target, offset);
    } finally {
      sink.release();
    }
  }

  /** The sink over `target`, or undefined if this frame is to go by way of scratch memory. */
  #sinkOver(target: Uint8Array): Sink | undefined {
    if (target !== this.#lastTarget) {
      // Let go of the caller's memory as soon as the caller's run of work ends.
      if (!this.#lastTarget)
        void Promise.resolve().then(() => (this.#lastTarget = this.#targetSink = undefined));
      this.#lastTarget = target;
      this.#targetSink = undefined;
      if (!this.#writingLong) return undefined;
    }
    if (target.buffer instanceof ArrayBuffer && !target.buffer.resizable) {
      this.#targetSink = new Sink(plainBytes(target), false);
    }
    return this.#targetSink;
  }
}
