import { type BitWriter, highestBit } from "./bits.js";

const LEAST_LOG = 5;

/** A table of finite state entropy, which spends fractions of a bit. Symbols go in last to first. */
export class FseTable {
  readonly #log: number;
  /** How many of the states each symbol has. */
  readonly #shares: Int32Array;
  /** The states of each symbol in turn, and where each symbol's start. */
  readonly #states: Int32Array;
  readonly #starts: Int32Array;

  /** At least two symbols must have counts. */
  constructor(counts: readonly number[], mostLog: number) {
    const total = counts.reduce((sum, count) => sum + count);
    const wanted = Math.max(LEAST_LOG, highestBit(total) - 1, highestBit(counts.length) + 1);
    const size = 1 << (this.#log = Math.min(mostLog, wanted));
    const shares = (this.#shares = sharesOf(counts, total, size));
    this.#starts = new Int32Array(shares.length);
    for (let symbol = 1; symbol < shares.length; symbol++)
      this.#starts[symbol] = this.#starts[symbol - 1]! + shares[symbol - 1]!;

    const [symbols, step] = [new Uint8Array(size), (size >> 1) + (size >> 3) + 3];
    let place = 0;
    shares.forEach((share, symbol) => {
      for (let n = 0; n < share; n++, place = (place + step) & (size - 1)) symbols[place] = symbol;
    });
    const next = this.#starts.slice();
    this.#states = new Int32Array(size);
    symbols.forEach((symbol, state) => (this.#states[next[symbol]!++] = size + state));
  }

  /** Writes the shares, each in as few bits as what is left of the table allows. */
  describe(out: BitWriter): void {
    const shares = this.#shares;
    out.add(this.#log - LEAST_LOG, 4);
    for (let symbol = 0, left = (1 << this.#log) + 1; left > 1;) {
      const share = shares[symbol++]!;
      const bits = highestBit(left) + 1;
      const spare = (1 << bits) - 1 - left;
      const value = share + 1;
      if (value < spare) out.add(value, bits - 1);
      else out.add(value >> (bits - 1) ? value + spare : value, bits);
      left -= share;
      for (let zeros = 3; share === 0 && zeros === 3; symbol += zeros) {
        for (zeros = 0; zeros < 3 && shares[symbol + zeros] === 0;) zeros++;
        out.add(zeros, 2);
      }
    }
    out.align();
  }

  /** The state after a symbol. Before the first, the state is 0. */
  encode(out: BitWriter, state: number, symbol: number): number {
    const share = this.#shares[symbol]!;
    if (state === 0) return this.#states[this.#starts[symbol]!]!;
    let bits = this.#log - highestBit(share);
    if (state >> bits < share) bits--;
    out.add(state & ((1 << bits) - 1), bits);
    return this.#states[this.#starts[symbol]! + (state >> bits) - share]!;
  }

  finish(out: BitWriter, state: number): void {
    out.add(state - (1 << this.#log), this.#log);
  }
}

/** Counts scaled to add up to `size`, with at least 1 for any symbol that comes. */
function sharesOf(counts: readonly number[], total: number, size: number): Int32Array {
  const shares = Int32Array.from(
    counts,
    (count) => count && Math.max(1, Math.round((count * size) / total)),
  );
  for (
    let excess = shares.reduce((sum, share) => sum + share) - size;
    excess !== 0;
    excess -= Math.sign(excess)
  )
    shares[shares.indexOf(Math.max(...shares))]! -= Math.sign(excess);
  return shares;
}
