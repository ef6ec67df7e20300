import { overLimit, type PilError } from "../errors/pil-error.js";
import { allocate, copyOf, viewOf, type OwnedBytes } from "./bytes.js";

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
  readonly #grows: boolean;
  readonly #first: Uint8Array;

  /** Writes into a target, or into scratch memory that starts at a given size. */
  constructor(target: Uint8Array | number = 1024) {
    this.#grows = typeof target === "number";
    this.#first = this.bytes = typeof target === "number" ? new Uint8Array(target) : target;
    this.view = viewOf(this.bytes);
    this.room = this.bytes.length;
  }

  /** Makes room up to `end`, which the output is certain to reach. */
  reserve(end: number): void {
    if (end > this.room) this.#grow(end);
  }

  /** Makes room for a batch of about `length` bytes, in the last batch's buffer if it is alive. */
  expect(length: number): void {
    if (length <= this.room) return;
    const spare = spareBuffer?.deref();
    spareBuffer = undefined;
    this.#moveTo(spare && spare.length >= length ? spare : allocate(length));
  }

  /** The bytes up to `end`, owned by the caller. */
  take(end: number): OwnedBytes {
    if (end !== this.room || this.bytes === this.#first) return copyOf(this.bytes, 0, end);
    // A huge value has its buffer made to measure: hand that over and save a second copy.
    const whole = this.bytes as OwnedBytes;
    this.#use(this.#first);
    return whole;
  }

  /** Frees the sink for the next call, and lets go of whatever it grew to. */
  release(): void {
    this.busy = false;
    if (this.bytes === this.#first) return;
    spareBuffer = new WeakRef(this.bytes);
    this.#use(this.#first);
  }

  #grow(end: number): void {
    if (end > this.ceiling) throw frameTooLong();
    if (!this.#grows) throw targetFull();
    this.#moveTo(allocate(Math.max(end, Math.min(2 * this.room, LARGEST_BUFFER))));
  }

  #moveTo(bytes: Uint8Array): void {
    bytes.set(this.bytes);
    this.#use(bytes);
  }

  #use(bytes: Uint8Array): void {
    this.bytes = bytes;
    this.view = viewOf(bytes);
    this.room = bytes.length;
  }
}

/** Fresh memory costs more than encoding into it, so a large buffer is reused until collected. */
let spareBuffer: WeakRef<Uint8Array> | undefined;

const shared = new Sink(SCRATCH_BYTES);
/** For what is written on the side while the first is in use, such as a common frame. */
const second = new Sink();

/** A scratch sink, which the caller must `release`. */
export function borrowSink(): Sink {
  const sink = !shared.busy ? shared : !second.busy ? second : new Sink();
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

/** The refusal of a frame, read or written, that is too long. */
export function frameTooLong(offset?: number): PilError {
  return overLimit("frame-limit", "The frame is longer than maxFrameBytes allows", offset);
}

/** The refusal of a target that is too short. */
export function targetFull(): PilError {
  return overLimit("no-room", "The frame does not fit in the rest of the target");
}
