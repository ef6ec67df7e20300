import { isIn, type Period } from "../messages/period.js";
import type { Part } from "./parts.js";

/** In place of a neighbour. */
export const NONE = -1;

const PAUSE_MS = 3 * 3_600_000;

/** All the passages of a pack in one row, each linked to its neighbours. */
export class Past {
  readonly parts: readonly Part[];
  readonly size: number;
  /** How many terms each passage has, and the average. */
  readonly lengths: Uint8Array;
  readonly usualLength: number;
  /** The passages before and after each, in its section or its conversation, and in the period. */
  readonly previous: Int32Array;
  readonly next: Int32Array;
  /** 1 where a passage comes so long after the previous one that the subject will have changed. */
  readonly resumes: Uint8Array;
  /** The number of each part's first passage. */
  readonly #firsts: number[] = [];

  constructor(parts: readonly Part[], period: Period | undefined) {
    let [size, terms] = [0, 0];
    for (const { passages } of parts) {
      this.#firsts.push(size);
      size += passages.ends.length;
      terms += passages.ends.at(-1) ?? 0;
    }
    this.parts = parts;
    this.size = size;
    this.usualLength = terms / size;
    this.lengths = new Uint8Array(size);
    this.previous = new Int32Array(size).fill(NONE);
    this.next = new Int32Array(size).fill(NONE);
    this.resumes = new Uint8Array(size);
    this.#link(period);
  }

  #link(period: Period | undefined): void {
    // Imported conversations overlap in time, so a message's neighbour may be many lines away.
    const newest = new Map<number, { at: number; time: number }>();
    let at = 0;
    let place;
    for (const part of this.parts) {
      if (part.place.name !== place) newest.clear();
      place = part.place.name;
      const { ends, times, conversations } = part.passages;
      for (let row = 0; row < ends.length; row++, at++) {
        const time = times[row]!;
        this.lengths[at] = ends[row]! - (row > 0 ? ends[row - 1]! : 0);
        if (period && !isIn(period, time)) continue;
        const last = newest.get(conversations[row]!);
        if (last) {
          this.previous[at] = last.at;
          this.next[last.at] = at;
          if (Math.abs(time - last.time) > PAUSE_MS) this.resumes[at] = 1;
          last.at = at;
          last.time = time;
        } else newest.set(conversations[row]!, { at, time });
      }
    }
  }

  /** The part and the line that a passage is in. */
  locate(passage: number): { part: Part; line: number } {
    let [low, high] = [0, this.parts.length];
    while (high - low > 1) {
      const middle = (low + high) >>> 1;
      if (this.#firsts[middle]! <= passage) low = middle;
      else high = middle;
    }
    const part = this.parts[low]!;
    return { part, line: part.passages.lines[passage - this.#firsts[low]!]! };
  }

  /** Whether two passages are pieces of one message or paragraph. */
  isSameEntry(a: number, b: number): boolean {
    const [first, second] = [this.locate(a), this.locate(b)];
    return first.part === second.part && first.line === second.line;
  }
}
