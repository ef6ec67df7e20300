import { bytesOf, copyBytes, type Bytes } from "../bytes/bytes.js";
import type { Sink } from "../bytes/sink.js";
import { Source } from "../bytes/source.js";
import type { Codec } from "../codec.js";
import { fastWalk, type WalkCode } from "../decode/compile/walk.js";
import { Progress } from "../decode/decoder.js";
import { placed } from "../errors/pil-error.js";
import { FrameScanner } from "../frame/scan.js";
import { FrameCursor } from "./cursor.js";

/** A walk that validates every value, and does nothing else. */
export const VALIDATE: WalkCode = { key: "validate", checked: () => true };

/** Fewer bytes than this do not repay generating code. */
const MANY_BYTES = 1 << 10;

/** Validates and copies frames that are already encoded, as `FrameWriter` writes those of records. */
export class FrameCopier {
  readonly sink: Sink;
  /** Where the next frame goes. */
  at = 0;
  /** Where the last frame started, if it passed `stop`. */
  lastStart = 0;
  /** How many frames have been copied in all. */
  count = 0;
  readonly #codec: Codec;
  readonly #scanner: FrameScanner;

  constructor(codec: Codec, sink: Sink) {
    this.#codec = codec;
    this.#scanner = new FrameScanner(codec.layout);
    this.sink = sink;
  }

  /** One item of a stream, as `write` takes it. */
  open(item: unknown): Uint8Array {
    return bytesOf(item as Bytes);
  }

  /** Copies up to `most` frames that start at `from`, until `at` reaches `stop`. Returns their end. */
  write(frames: Uint8Array, from: number, most: number, stop: number): number {
    const { sink } = this;
    const { decoder } = this.#codec;
    const shift = this.at - from;
    const within = Math.min(frames.length, stop - shift);
    const cursor = new FrameCursor(decoder, new Source(frames), this.#scanner);
    const fast = within - from >= MANY_BYTES ? fastWalk(decoder, VALIDATE) : undefined;
    const source = fast && new Source(frames.subarray(0, within));
    const progress = new Progress(from);
    try {
      for (; ; progress.count++) {
        // It stops short of `within`, so a frame that passes `stop` is always scanned below.
        fast?.(source!, progress, most, undefined, undefined);
        if (progress.at >= within || progress.count === most) return progress.at;
        const end = cursor.scanner.scanWhole(frames, progress.at, frames.length);
        cursor.scanner.checkRequired();
        cursor.checkShape();
        cursor.checkAll();
        this.lastStart = progress.at + shift;
        progress.at = end;
      }
    } catch (error) {
      throw placed(error, { record: this.count + progress.count });
    } finally {
      sink.reserve(progress.at + shift);
      this.at = copyBytes(frames, from, progress.at, sink.bytes, this.at);
      this.count += progress.count;
    }
  }
}
