import { ConvertError } from "../../errors.js";
import { countLines } from "../../fast/bytes.js";
import type { InputFile } from "../../file/input.js";
import { openReel, type Reel, type Stretch } from "../../file/reel.js";
import type { FileOptions } from "../../options.js";
import { SIZES } from "../../workers/sizes.js";
import type { Range } from "../format.js";
import { cutterOf } from "./cuts.js";
import type { Cutter } from "./cutter.js";

/** Where records are long, the search for an end goes on to so many windows. */
const MOST_WINDOWS = 64;

/** A large file of text, which can be cut between its records. The cuts depend on its content alone. */
export class LargeText {
  /** Its first records, and whatever stands before them. */
  readonly head: Uint8Array;
  readonly #file: InputFile;
  readonly #cutter: Cutter;

  private constructor(file: InputFile, cutter: Cutter, head: Uint8Array) {
    this.head = head;
    this.#file = file;
    this.#cutter = cutter;
  }

  /** Undefined if the file is small or cannot be cut. A fault is left for a whole reading to report. */
  static async of(file: InputFile, options: FileOptions): Promise<LargeText | undefined> {
    const reel = await openReel(file);
    try {
      const start = await reel.read(0, SIZES.large);
      const cutter =
        start.length === SIZES.large && (await cutterOf(start, { ...options, onNote: undefined }));
      const end = cutter && (await cutAfter(reel, cutter, cutter.headBytes));
      return end ? new LargeText(file, cutter, new Uint8Array(await reel.read(0, end))) : undefined;
    } catch (error) {
      if (error instanceof ConvertError) return undefined;
      throw error;
    } finally {
      await reel.close();
    }
  }

  /** About how many bytes of JSON would take as long to read. */
  get weight(): number {
    return this.#file.likelyContentSize * this.#cutter.density;
  }

  /** All that follows the head. The last stretch, in which a reader meets the end, is short. */
  async *stretches(): AsyncGenerator<Stretch, void> {
    const reel = await openReel(this.#file);
    try {
      for (let start = this.head.length; ;) {
        reel.windTo(start);
        const aim = start + SIZES.stretch;
        const reach = aim + SIZES.window;
        const size =
          reel.size ??
          ((await reel.read(reach, reach + 1)).length > 0
            ? Infinity
            : start + (await reel.read(start, reach)).length);
        const isLast = size <= reach;
        const from = isLast ? Math.max(start, size - SIZES.window) : aim;
        const end = (await cutAfter(reel, this.#cutter, from)) ?? from;
        if (end > start) yield await reel.take(start, end);
        start = end;
        if (!isLast) continue;
        if (end < size) yield await reel.take(end, size);
        reel.checkEnd();
        return;
      }
    } finally {
      await reel.close();
    }
  }

  /**
   * A smaller file of the same kind: the head, pieces from all over, and the `wanted` ranges, which
   * are in order. Only the start of a gzipped file is within easy reach. `taken` is told of each range.
   */
  async *sample(wanted: readonly Range[], taken: Range[]): AsyncGenerator<Uint8Array, void> {
    const reel = await openReel(this.#file);
    const span = (reel.size ?? 2 * SIZES.large) - this.head.length;
    const spread = Array.from({ length: SIZES.pieces }, (_, at) => ({
      start: this.head.length + Math.floor(((at + 1) * span) / SIZES.pieces) - 2 * SIZES.window,
      end: undefined,
    }));
    let done = this.head.length;
    try {
      taken.push({ start: 0, end: done });
      yield* headChunks(this.head);
      for (const range of [...spread, ...wanted].sort((a, b) => a.start - b.start)) {
        if (range.end === undefined && range.start < done) continue;
        reel.windTo(range.start);
        const piece = range.end === undefined ? await this.#pieceAfter(reel, range.start) : range;
        if (!piece || piece.end <= done) continue;
        const start = Math.max(done, piece.start);
        taken.push({ start, end: (done = piece.end) });
        yield* chunksOf(reel, start, done);
      }
      // What ends the file also ends the sample.
      if (done < Infinity) yield this.#cutter.closing;
    } finally {
      await reel.close();
    }
  }

  /** The line of the file that a line of its sample is. It reads the file up to there. */
  async lineOf(line: number, taken: readonly Range[]): Promise<number> {
    const reel = await openReel(this.#file);
    let [inFile, inSample, at] = [1, 1, 0];
    try {
      for (const { start, end } of taken) {
        for await (const chunk of chunksOf(reel, at, start)) inFile += countLines(chunk);
        for await (const chunk of chunksOf(reel, start, (at = end))) {
          const lines = countLines(chunk);
          if (line < inSample + lines) return inFile + line - inSample;
          [inFile, inSample] = [inFile + lines, inSample + lines];
        }
      }
      return inFile + line - inSample;
    } finally {
      await reel.close();
    }
  }

  async #pieceAfter(reel: Reel, from: number): Promise<Range | undefined> {
    const start = await cutAfter(reel, this.#cutter, from);
    const end = start && (await cutAfter(reel, this.#cutter, start + SIZES.window));
    return end ? { start, end } : undefined;
  }
}

/** The general reader gets all of a first chunk, so that is short. */
export function headChunks(head: Uint8Array): Uint8Array[] {
  return [head.subarray(0, SIZES.window / 4), head.subarray(SIZES.window / 4)];
}

async function cutAfter(reel: Reel, cutter: Cutter, from: number): Promise<number | undefined> {
  for (let length = SIZES.window / 4; length <= MOST_WINDOWS * SIZES.window; length *= 4) {
    const bytes = await reel.read(from, from + length);
    const at = cutter.find(bytes);
    if (at >= 0) return from + at;
    if (bytes.length < length) break;
  }
  return undefined;
}

async function* chunksOf(reel: Reel, start: number, end: number): AsyncGenerator<Uint8Array, void> {
  while (start < end) {
    reel.windTo(start);
    const chunk = await reel.read(start, Math.min(end, start + SIZES.head));
    if (chunk.length === 0) return;
    start += chunk.length;
    yield chunk;
  }
}
