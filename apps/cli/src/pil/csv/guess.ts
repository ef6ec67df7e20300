import { Cell } from "@pilpack/core/infer";
import { Decimal, parseNumber } from "@pilpack/core/json";
import { quoted } from "../wording.js";
import { type NumberStyle, numeralOf, readBoolean } from "./cells.js";
import { unguardFormula } from "./formula.js";
import { describeAmbiguity } from "./numbers.js";

/** Numerals that are likelier to be codes: 00501, +15551234567 and 12E3. */
const CODE = /^(?:-?0\d|\+|\d+e\d)/i;

/** Once a column is text, this many more cells tell whether it was meant to be. */
const CELLS_TO_JUDGE = 1000;

/** Reads the cells of a column that has no type yet, and notes what keeps it from being numeric. */
export class ColumnGuesser {
  readonly #style: NumberStyle;
  #obstacle: { line: number; cause: string | undefined } | undefined;
  #numberLike = 0;
  #others = 0;
  #cellsToJudge = CELLS_TO_JUDGE;
  /** The most decimal places of a number that ends in 0, and the fewest of one that does not. */
  #padded = { places: 0, text: "" };
  #shortest = { places: Infinity, text: "" };

  constructor(style: NumberStyle) {
    this.#style = style;
  }

  /** The first cell that made text of a column which is mostly numbers, and why it did. */
  get doubt(): { line: number; cause: string } | undefined {
    const { line = 0, cause } = this.#obstacle ?? {};
    return cause !== undefined && this.#numberLike >= this.#others ? { line, cause } : undefined;
  }

  guess(cell: string, line: number): Cell {
    const text = unguardFormula(cell);
    if (text === "") return new Cell(text, null);
    if (this.#obstacle && this.#cellsToJudge-- <= 0) return new Cell(text, text);
    const typed = this.#read(text);
    if (!(typed instanceof Cell)) this.#obstacle ??= { line, cause: typed.cause };
    return typed instanceof Cell && !this.#obstacle ? typed : new Cell(text, text);
  }

  #read(cell: string): Cell | { cause: string | undefined } {
    const text = cell.trim();
    const numeral = numeralOf(text, this.#style);
    const ambiguity = numeral === undefined && !this.#style.decimal && describeAmbiguity(text);
    if (numeral !== undefined || ambiguity) this.#numberLike++;
    else this.#others++;
    if (numeral === undefined) {
      const flag = readBoolean(text);
      if (flag !== undefined) return new Cell(cell, flag);
      return { cause: `${quoted(text)} ${ambiguity || "is not a number"}` };
    }
    if (CODE.test(numeral)) return { cause: undefined };
    const number = parseNumber(numeral);
    if (number instanceof Decimal) return { cause: `${quoted(text)} is too long for any number` };
    if (!this.#hasMeaningfulZero(numeral)) return new Cell(cell, number, /[.e]/i.test(numeral));
    const [padded, shortest] = [this.#padded.text, this.#shortest.text];
    return { cause: `beside ${shortest}, the last zero of ${padded} may matter, as in a version` };
  }

  /** 315.70 among 317.46 is padding. 1.10 among 1.9 is not, and must not turn into 1.1. */
  #hasMeaningfulZero(numeral: string): boolean {
    const places = /\.(\d+)$/.exec(numeral)?.[1]!.length ?? 0;
    if (places === 0) return false;
    if (numeral.endsWith("0")) {
      if (places > this.#padded.places) this.#padded = { places, text: numeral };
    } else if (places < this.#shortest.places) {
      this.#shortest = { places, text: numeral };
    }
    return this.#padded.places > this.#shortest.places;
  }
}
