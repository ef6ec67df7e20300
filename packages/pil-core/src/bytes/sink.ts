import { frameTooLong, targetFull } from "../errors/limits.js";
import { mismatch } from "../errors/mismatch.js";
import { allocate, copyBytes, copyOf, isBytes, viewOf, type OwnedBytes } from "./bytes.js";

const SCRATCH_BYTES = 1 << 17;
/** The longest array that Node 20 makes. */
const LARGEST_BUFFER = 2 ** 32;

/** Bytes being written: a scratch buffer that grows, or a caller's target that cannot. */
export class Sink {
  bytes: Uint8Array;
  view: DataView;
  /** The length of `bytes`. */
  room: number;
  /** In use. A getter that encodes in the middle of an encode must be given another sink. */
  busy = false;
  /** Where the current frame would pass `maxFrameBytes`. */
  ceiling = Infinity;
  /** How many more long strings are expected not to be ASCII, since one was not. Only a hint. */
  nonAsciiAhead = 0;
  readonly #grows: boolean;
  readonly #first: Uint8Array;
  /** Fresh memory costs more than encoding into it, so a large buffer is reused until collected. */
  #spare: WeakRef<Uint8Array> | undefined;

  /** Starts in `first`, which it keeps to unless it `grows`. */
  constructor(first: Uint8Array = new Uint8Array(1024), grows = true) {
    this.#grows = grows;
    this.#first = this.bytes = first;
    this.view = viewOf(this.bytes);
    this.room = this.bytes.length;
  }

  /** Makes room up to `end`, which the output is certain to reach. */
  reserve(end: number): void {
    if (end > this.room) this.#grow(end);
  }

  /** Makes room for about `length` bytes, which the output may not reach. */
  expect(length: number): void {
    if (length > this.room) this.#moveTo(length);
  }

  /** The bytes up to `end`, owned by the caller. */
  take(end: number): OwnedBytes {
    const { bytes } = this;
    if (end !== this.room || bytes === this.#first || bytes === this.#spare?.deref()) {
      return copyOf(bytes, 0, end);
    }
    // A huge value has its buffer made to measure: hand that over and save a second copy.
    this.#use(this.#first);
    return bytes as OwnedBytes;
  }

  /** Frees the sink for the next call, and lets go of whatever it grew to. */
  release(): void {
    this.busy = false;
    if (this.bytes === this.#first) return;
    // A WeakRef holds its target until the event loop turns, so each must be worth its memory.
    if (this.room > 1.25 * (this.#spare?.deref()?.length ?? 0))
      this.#spare = new WeakRef(this.bytes);
    this.#use(this.#first);
  }

  #grow(end: number): void {
    if (end > this.ceiling) throw frameTooLong();
    if (!this.#grows) throw targetFull();
    this.#moveTo(Math.max(end, Math.min(2 * this.room, LARGEST_BUFFER)));
  }

  #moveTo(length: number): void {
    const spare = this.#spare?.deref();
    const bytes = spare && spare.length >= length ? spare : allocate(length);
    bytes.set(this.bytes);
    this.#use(bytes);
  }

  #use(bytes: Uint8Array): void {
    this.bytes = bytes;
    this.view = viewOf(bytes);
    this.room = bytes.length;
  }
}

/** Scratch memory for one call at a time. */
const shared = /* @__PURE__ */ new Sink(/* @__PURE__ */ new Uint8Array(SCRATCH_BYTES));

/** A scratch sink, which the caller must `release`. */
export function borrowSink(): Sink {
  const sink = shared.busy ? new Sink() : shared;
  sink.busy = true;
  sink.ceiling = Infinity;
  return sink;
}

/** Runs `write` on a scratch sink, and returns the bytes up to the end that it gives. */
export function written(write: (sink: Sink) => number): OwnedBytes {
  const sink = borrowSink();
  try {
    return sink.take(write(sink));
  } finally {
    sink.release();
  }
}

/** Writes bytes as they are, and returns their end. */
export function writeBytes(sink: Sink, at: number, value: unknown): number {
  if (!isBytes(value)) throw mismatch("a Uint8Array", value);
  sink.reserve(at + value.length);
  return copyBytes(value, 0, value.length, sink.bytes, at);
}
