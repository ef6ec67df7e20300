import { concat } from "../container/bytes.js";
import { PsiError } from "../errors.js";
import { LF } from "../messages/lines.js";
import { CHUNK_BYTES, chunksOf } from "../storage/storage.js";
import { readAhead } from "./read-ahead.js";
import type { Scratch } from "./source/scratch.js";

/** Lines that stay in their order, each with the time by which it is placed among other lines. */
export interface Run {
  readonly times: ArrayLike<number>;
  /** The lines, each ended by LF. What follows the last one that has a time goes with it. */
  readonly chunks: AsyncGenerator<Uint8Array, void>;
}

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

interface Place extends Run {
  readonly rank: number;
  /** How many lines have been taken, and the bytes that were read beyond them. */
  taken: number;
  rest: Uint8Array;
}

function isBefore(a: Place, b: Place): boolean {
  const [first, second] = [a.times[a.taken]!, b.times[b.taken]!];
  return first < second || (first === second && a.rank < b.rank);
}

/** The lines of all the runs, earliest first and in whole lines. At equal times the earlier run goes first. */
export function merge(runs: readonly Run[]): AsyncGenerator<Uint8Array, void> {
  return readAhead(inOrder(runs));
}

async function* inOrder(runs: readonly Run[]): AsyncGenerator<Uint8Array, void> {
  /** The run whose line comes next is last. */
  const waiting: Place[] = [];
  const wait = (place: Place): void => {
    let at = waiting.length;
    for (; at > 0 && !isBefore(place, waiting[at - 1]!); at--) waiting[at] = waiting[at - 1]!;
    waiting[at] = place;
  };
  runs.forEach(({ times, chunks }, rank) =>
    wait({ times, chunks, rank, taken: 0, rest: new Uint8Array() }),
  );

  let parts: Uint8Array[] = [];
  let size = 0;
  try {
    for (let place; (place = waiting.pop());) {
      const isLast = ++place.taken >= place.times.length;
      for (let end = 0; end === 0;) {
        end = isLast ? 0 : place.rest.indexOf(LF) + 1;
        const part = end ? place.rest.subarray(0, end) : place.rest;
        parts.push(part);
        size += part.length;
        const rest = end ? place.rest.subarray(end) : (await place.chunks.next()).value;
        if (!rest && !isLast) throw new PsiError("conflict", "The messages changed. Try again.");
        if (!rest) break;
        place.rest = rest;
      }
      if (!isLast) wait(place);
      if (size >= CHUNK_BYTES || waiting.length === 0) {
        yield concat(parts);
        [parts, size] = [[], 0];
      }
    }
  } finally {
    for (const { chunks } of runs) await chunks.return();
  }
}
