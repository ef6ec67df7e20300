import { LF } from "../messages/lines.js";
import { chunksOf } from "../storage/storage.js";
import type { Run } from "./merge.js";
import type { Scratch } from "./source/scratch.js";

/** How much is sorted in memory at once. */
const RUN_BYTES = 8 * 2 ** 20;

/** Puts lines in order of time, however many: sorted runs are set aside, to be merged. */
export class Timeline {
  /** How many lines were added, and their bytes. */
  count = 0;
  size = 0;
  readonly #scratch: Scratch;
  readonly #runs: Run[] = [];
  readonly #encoder = new TextEncoder();
  /** The lines of the next run. Held as strings, they would swell the heap by 100 MB. */
  #bytes = new Uint8Array();
  #used = 0;
  #sorted = new Uint8Array();
  readonly #lines: { time: number; start: number; end: number }[] = [];

  #writing: Promise<void> = Promise.resolve();

  constructor(scratch: Scratch) {
    this.#scratch = scratch;
  }

  /** Adds a line, and gives its bytes without the LF. Lines of equal time keep their order. */
  async add(time: number, line: string): Promise<number> {
    const most = 3 * line.length + 1;
    if (this.#used + most > RUN_BYTES) await this.#setAside();
    const start = this.#used;
    if (start + most > this.#bytes.length) {
      const grown = new Uint8Array(Math.max(start + most, Math.min(8 * start, RUN_BYTES)));
      grown.set(this.#bytes.subarray(0, start));
      this.#bytes = grown;
    }
    const { written } = this.#encoder.encodeInto(line, this.#bytes.subarray(start));
    this.#bytes[start + written] = LF;
    this.#used += written + 1;
    this.#lines.push({ time, start, end: this.#used });
    this.count++;
    this.size += written + 1;
    return written;
  }

  /** Sets aside what is still held, and gives the runs to merge. */
  async finish(): Promise<Run[]> {
    await this.#setAside();
    await this.#writing;
    return this.#runs;
  }

  /** Starts to write the held lines as a run, and leaves that going while more are added. */
  async #setAside(): Promise<void> {
    const lines = this.#lines.splice(0).sort((a, b) => a.time - b.time);
    if (lines.length === 0) return;
    await this.#writing;
    if (this.#sorted.length < this.#used) this.#sorted = new Uint8Array(this.#bytes.length);
    const sorted = this.#sorted;
    this.#used = 0;
    let size = 0;
    for (const { start, end } of lines) {
      sorted.set(this.#bytes.subarray(start, end), size);
      size += end - start;
    }
    const times = new Float64Array(lines.map(({ time }) => time));
    this.#writing = this.#scratch([sorted.subarray(0, size)]).then((file) => {
      this.#runs.push({ times, chunks: chunksOf(() => Promise.resolve(file)) });
    });
    // It is awaited later, unless the import fails first.
    this.#writing.catch(() => undefined);
  }
}
