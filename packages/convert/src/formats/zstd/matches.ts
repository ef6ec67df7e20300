import { viewOf } from "@pilpack/core/scan";
import { countsOf, highestBit } from "./bits.js";
import type { Sequences } from "./sequences.js";

export const WINDOW_LOG = 21;
export const BLOCK_BYTES = 2 ** 17;

const LEAST_MATCH = 4;
/** About what a match costs beside its offset. It must save more, or random digits would be full of them. */
const MATCH_BITS = 10;
const SAMPLE_BYTES = 2 ** 12;
/** So many bytes are read at each place that is tried. */
const LOOK_AHEAD = 9;
/** Where nothing matches, ever more places are passed over. */
const PATIENCE_LOG = 8;

/** Finds what repeats, by two tables of the latest place of each hash: one of 8 bytes, and one of 5. */
export class Matcher implements Sequences {
  count = 0;
  readonly literals: Int32Array;
  readonly offsets: Int32Array;
  readonly matches: Int32Array;
  /** The latest two offsets, which cost hardly any bits. */
  recent: [number, number] = [1, 4];
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  readonly #long: Int32Array;
  readonly #short: Int32Array;
  readonly #shift: number;
  readonly #unmatched: Uint8Array;

  constructor(bytes: Uint8Array) {
    const most = Math.min(bytes.length, BLOCK_BYTES);
    const room = (): Int32Array => new Int32Array(Math.ceil(most / LEAST_MATCH));
    [this.literals, this.offsets, this.matches] = [room(), room(), room()];
    this.#bytes = bytes;
    this.#view = viewOf(bytes);
    this.#shift = 32 - Math.min(17, highestBit(bytes.length | 64) + 1);
    this.#long = new Int32Array(2 ** (32 - this.#shift));
    this.#short = new Int32Array(this.#long.length);
    this.#unmatched = new Uint8Array(most);
  }

  /** Finds the sequences of a block, and gives its literals. */
  find(start: number, end: number): Uint8Array {
    const [bytes, view, long, short] = [this.#bytes, this.#view, this.#long, this.#short];
    const unmatched = this.#unmatched;
    const bitsOfByte = Math.max(4, entropyOf(bytes.subarray(start, start + SAMPLE_BYTES)));
    let [latest, previous] = this.recent;
    let [count, kept, anchor] = [0, 0, start];
    for (let at = Math.max(1, start); at + LOOK_AHEAD <= end;) {
      const word = view.getInt32(at, true);
      const longSlot = this.#longSlot(at);
      const shortSlot = this.#shortSlot(at);
      let from = long[longSlot]!;
      const near = short[shortSlot]!;
      long[longSlot] = short[shortSlot] = at;
      // With no literals before it, the first recent offset stands for the one before the latest.
      if (at === anchor && previous <= at && view.getInt32(at - previous, true) === word)
        from = at - previous;
      else if (latest <= at && view.getInt32(at + 1 - latest, true) === view.getInt32(at + 1, true))
        from = ++at - latest;
      else if (!this.#areAlike(from, at)) {
        if (at - near >= 2 ** WINDOW_LOG || view.getInt32(near, true) !== word) {
          at += 1 + ((at - anchor) >> PATIENCE_LOG);
          continue;
        }
        const nextSlot = this.#longSlot(at + 1);
        from = long[nextSlot]!;
        long[nextSlot] = at + 1;
        if (this.#areAlike(from, at + 1)) at++;
        else from = near;
      }

      const [offset, found] = [at - from, at];
      let after = at + LEAST_MATCH;
      while (after + 4 <= end && view.getInt32(after, true) === view.getInt32(after - offset, true))
        after += 4;
      while (after < end && bytes[after] === bytes[after - offset]) after++;
      const isRecent = offset === latest || offset === previous;
      if (!isRecent && bitsOfByte * (after - at) < highestBit(offset) + MATCH_BITS) {
        at++;
        continue;
      }
      const floor = offset === latest ? anchor + 1 : anchor;
      while (at > floor && at > offset && bytes[at - 1] === bytes[at - 1 - offset]) at--;
      const isLatest = offset === latest && at > anchor;
      this.literals[count] = at - anchor;
      this.matches[count] = after - at;
      this.offsets[count++] = isLatest ? 1 : offset !== previous ? offset + 3 : at > anchor ? 2 : 1;
      if (!isLatest) {
        previous = latest;
        latest = offset;
      }
      while (anchor < at) unmatched[kept++] = bytes[anchor++]!;
      anchor = at = after;
      if (after + LOOK_AHEAD > end) break;
      long[this.#longSlot(found + 2)] = short[this.#shortSlot(found + 2)] = found + 2;
      long[this.#longSlot(after - 2)] = after - 2;
      short[this.#shortSlot(after - 1)] = after - 1;
    }
    unmatched.set(bytes.subarray(anchor, end), kept);
    this.count = count;
    this.recent = [latest, previous];
    return unmatched.subarray(0, kept + end - anchor);
  }

  /** Whether eight bytes are the same in two places that are within reach. */
  #areAlike(from: number, at: number): boolean {
    const view = this.#view;
    return (
      from < at &&
      at - from < 2 ** WINDOW_LOG &&
      view.getInt32(from, true) === view.getInt32(at, true) &&
      view.getInt32(from + 4, true) === view.getInt32(at + 4, true)
    );
  }

  #longSlot(at: number): number {
    return this.#slotOf(at, this.#view.getInt32(at + 4, true));
  }

  #shortSlot(at: number): number {
    return this.#slotOf(at, this.#bytes[at + 4]!);
  }

  #slotOf(at: number, more: number): number {
    const mixed = Math.imul(this.#view.getInt32(at, true), 0x9e3779b1);
    return Math.imul((mixed ^ (mixed >>> 15)) + more, 0x85ebca6b) >>> this.#shift;
  }
}

/** The bits that each of some bytes would take as a literal. */
function entropyOf(bytes: Uint8Array): number {
  const shares = countsOf(bytes).map((count) => count / bytes.length);
  return shares.reduce((bits, share) => bits - (share && share * Math.log2(share)), 0);
}
