import type { Definition } from "@pilpack/core";

/** Only every so many frames' starts are kept; the others are walked to. */
const STRIDE = 32;

/** Finds frames that are known to be sound, by number or by offset. */
export class FrameIndex {
  count = 0;
  /** Where the last frame ends. */
  end: number;
  readonly #definition: Definition;
  readonly #bytes: Uint8Array;
  readonly #starts: number[] = [];

  constructor(definition: Definition, bytes: Uint8Array, start: number) {
    this.#definition = definition;
    this.#bytes = bytes;
    this.end = start;
  }

  /** Takes in the frame that starts at `end`. */
  add(length: number = this.#lengthAt(this.end)): void {
    if (this.count++ % STRIDE === 0) this.#starts.push(this.end);
    this.end += length;
  }

  startOf(record: number): number {
    let at = this.#starts[Math.floor(record / STRIDE)]!;
    for (let left = record % STRIDE; left > 0; left--) at += this.#lengthAt(at);
    return at;
  }

  /** The frames that touch a range. */
  *within(from: number, to: number): Generator<{ record: number; start: number }> {
    if (from >= this.end) return;
    let stride = 0;
    for (let last = this.#starts.length - 1; stride < last;) {
      const middle = Math.ceil((stride + last) / 2);
      if (this.#starts[middle]! <= from) stride = middle;
      else last = middle - 1;
    }
    let start = this.#starts[stride] ?? to;
    for (let record = stride * STRIDE; record < this.count && start < to; record++) {
      const end = start + this.#lengthAt(start);
      if (end > from) yield { record, start };
      start = end;
    }
  }

  #lengthAt(offset: number): number {
    return this.#definition.frameLength(this.#bytes, offset);
  }
}
