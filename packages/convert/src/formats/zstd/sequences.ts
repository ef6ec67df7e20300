import { type BitWriter, countsOf, highestBit } from "./bits.js";
import { FseTable } from "./fse.js";

/** Each is so many literals, and then a match. An offset is 1 to 3 for a recent one, or else 3 more than it is. */
export interface Sequences {
  readonly count: number;
  readonly literals: Int32Array;
  readonly offsets: Int32Array;
  readonly matches: Int32Array;
}

/** A value is written as a code, and so many further bits that count from the code's least value. */
interface Codes {
  readonly bits: Uint8Array;
  readonly least: Int32Array;
  readonly mostLog: number;
}

function codesOf(first: number, bits: readonly number[], mostLog: number): Codes {
  const least = new Int32Array(bits.length + 1).fill(first);
  bits.forEach((count, code) => (least[code + 1] = least[code]! + 2 ** count));
  return { bits: Uint8Array.from(bits), least, mostLog };
}

const zeros = (count: number): number[] => new Array<number>(count).fill(0);
const upTo = (from: number, to: number): number[] => zeros(to - from + 1).map((_, n) => from + n);

const LITERALS = codesOf(0, [...zeros(16), 1, 1, 1, 1, 2, 2, 3, 3, 4, ...upTo(6, 16)], 9);
const MATCHES = codesOf(3, [...zeros(32), 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, ...upTo(7, 16)], 9);
const OFFSETS = codesOf(1, upTo(0, 24), 8);

const [ONE_CODE, TABLE] = [1, 2];
const LONG_COUNT = 0x7f00;

/** One of the three values of some sequences, on its way out. */
class Strand {
  readonly #values: Int32Array;
  readonly #codes: Codes;
  readonly #symbols: Uint8Array;
  readonly #table: FseTable | undefined;
  #state = 0;

  constructor(values: Int32Array, count: number, codes: Codes) {
    const { least } = codes;
    const symbols = (this.#symbols = new Uint8Array(count));
    for (let n = 0; n < count; n++) {
      const value = values[n]!;
      let code = codes === OFFSETS ? highestBit(value) : Math.min(16, value - least[0]!);
      while (least[code + 1]! <= value) code++;
      symbols[n] = code;
    }
    const counts = countsOf(symbols);
    this.#values = values;
    this.#codes = codes;
    this.#table =
      counts.filter(Boolean).length > 1 ? new FseTable(counts, codes.mostLog) : undefined;
  }

  get mode(): number {
    return this.#table ? TABLE : ONE_CODE;
  }

  describe(out: BitWriter): void {
    if (this.#table) this.#table.describe(out);
    else out.add(this.#symbols[0]!, 8);
  }

  writeCode(out: BitWriter, n: number): void {
    if (this.#table) this.#state = this.#table.encode(out, this.#state, this.#symbols[n]!);
  }

  writeRest(out: BitWriter, n: number): void {
    const code = this.#symbols[n]!;
    out.add(this.#values[n]! - this.#codes.least[code]!, this.#codes.bits[code]!);
  }

  finish(out: BitWriter): void {
    this.#table?.finish(out, this.#state);
  }
}

/** They are read backwards, so all is written in the reverse of a reader's order. */
export function writeSequences(out: BitWriter, sequences: Sequences): void {
  const { count } = sequences;
  if (count < 0x80) out.add(count, 8);
  else if (count < LONG_COUNT) out.add(0x80 | (count >> 8) | ((count & 0xff) << 8), 16);
  else out.add(0xff | ((count - LONG_COUNT) << 8), 24);
  if (count === 0) return;
  const literals = new Strand(sequences.literals, count, LITERALS);
  const offsets = new Strand(sequences.offsets, count, OFFSETS);
  const matches = new Strand(sequences.matches, count, MATCHES);
  out.add((literals.mode << 6) | (offsets.mode << 4) | (matches.mode << 2), 8);
  for (const strand of [literals, offsets, matches]) strand.describe(out);
  for (let n = count - 1; n >= 0; n--) {
    offsets.writeCode(out, n);
    matches.writeCode(out, n);
    literals.writeCode(out, n);
    literals.writeRest(out, n);
    matches.writeRest(out, n);
    offsets.writeRest(out, n);
  }
  for (const strand of [matches, offsets, literals]) strand.finish(out);
  out.close();
}
