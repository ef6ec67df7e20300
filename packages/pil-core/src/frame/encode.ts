import { copyBytes, expectBytes, plainBytes, type OwnedBytes } from "../bytes/bytes.js";
import { borrowSink, Sink, targetFull } from "../bytes/sink.js";
import type { Layout } from "../definition/layout.js";
import { expectIterable, wholeNumber } from "../errors/mismatch.js";
import { placed } from "../errors/pil-error.js";
import type { Omitted } from "../record/collect.js";
import { FIRST_WIDE } from "./extended.js";
import { writeRecord } from "./write.js";

/** Writes one frame by the fast path if it can, and returns its end. */
export function writeFrame(
  layout: Layout,
  record: unknown,
  sink: Sink,
  at: number,
  omitted?: Omitted,
): number {
  const writer = layout.writer ?? layout.writerIfDue();
  const fastEnd = writer && !layout.writingLong ? writer(record, sink, at, omitted) : -1;
  if (fastEnd >= 0) return fastEnd;
  const end = writeRecord(layout, record, sink, at, omitted);
  layout.writingLong = end - at >= FIRST_WIDE;
  return end;
}

/** A guess at a batch's size is never more than this, so that a bad guess does no harm. */
const LARGEST_GUESS = 256 << 20;

/** Consecutive valid frames in a sink. */
export interface Frames {
  readonly sink: Sink;
  readonly start: number;
  readonly end: number;
  readonly count: number;
}

/** Writes each record before it takes the next, since an iterator may reuse one object. */
export function writeFrames(
  layout: Layout,
  records: Iterable<unknown>,
  sink: Sink,
  start = 0,
  omitted?: Omitted,
): Frames {
  const total = Array.isArray(records) ? records.length : 0;
  let end = start;
  let count = 0;
  sink.reserve(start);
  for (const record of expectIterable(records)) {
    // Size the buffer for the whole batch from the frames so far, in place of doubling it.
    if (end > 0.75 * sink.room && count > 0 && count < total && end < LARGEST_GUESS / 2) {
      const guess = start + (1.5 * (end - start) * total) / count;
      sink.expect(Math.ceil(Math.min(guess, LARGEST_GUESS)));
    }
    try {
      end = writeFrame(layout, record, sink, end, omitted);
    } catch (error) {
      throw placed(error, { record: count });
    }
    count++;
  }
  return { sink, start, end, count };
}

/** One frame, in a buffer of its own. */
export function encodeFrame(layout: Layout, record: unknown): OwnedBytes {
  const sink = borrowSink();
  try {
    return sink.take(writeFrame(layout, record, sink, 0));
  } finally {
    sink.release();
  }
}

// A sink costs more to make than a short frame, so one is made only for a target that comes back,
// or where the last frame was long.
let lastTarget: Uint8Array | undefined;
let targetSink: Sink | undefined;

function forgetTarget(): void {
  lastTarget = targetSink = undefined;
}

/** The sink over `target`, or undefined if this frame is to go by way of scratch memory. */
function sinkOver(layout: Layout, target: Uint8Array): Sink | undefined {
  if (expectBytes(target) !== lastTarget) {
    // Let go of the caller's memory as soon as the caller's run of work ends.
    if (!lastTarget) void Promise.resolve().then(forgetTarget);
    lastTarget = target;
    targetSink = undefined;
    if (!layout.writingLong) return undefined;
  }
  if (target.buffer instanceof ArrayBuffer && !target.buffer.resizable) {
    targetSink = new Sink(plainBytes(target));
  }
  return targetSink;
}

/** One frame, written into `target`. Returns its end. */
export function encodeFrameInto(
  layout: Layout,
  record: unknown,
  target: Uint8Array,
  offset: number,
): number {
  const direct = target === lastTarget && targetSink ? targetSink : sinkOver(layout, target);
  wholeNumber("offset", offset, 0, Infinity);
  if (direct && offset + layout.longestHead <= target.length) {
    return writeFrame(layout, record, direct, offset);
  }
  const sink = borrowSink();
  try {
    const length = writeFrame(layout, record, sink, 0);
    if (offset + length > target.length) throw targetFull();
    return copyBytes(sink.bytes, 0, length, target, offset);
  } finally {
    sink.release();
  }
}
