import { Cell, MAX_DECIMALS } from "@pilpack/core/infer";
import { Decimal, parseNumber } from "@pilpack/core/json";
import { type Choice, describePlace, type Note } from "../errors.js";
import { counted, quoted } from "../wording.js";
import { type NumberStyle, numeralOf, readBoolean } from "./cells.js";
import { findAmbiguity } from "./numbers.js";

/** Numerals that are likelier to be codes: 00501, +15551234567 and 12E3. */
const CODE = /^(?:-?0\d|\+|\d+e\d)/i;

/** Most numerals are like these, which can skip the tests for anything odd if they are short. */
const ORDINARY = /^-?[1-9]\d*(?:\.\d+)?$/;

/** Numerals that may come back with the same digits but in another form: 5., -0 and 1e-05. */
const MAY_BE_RESPELT = /\.$|e|^-0$|^-?0?\.0{6}/i;

/** A double gives back any 15 digits. */
const SAFE_LENGTH = 15;

/** Once a column is text, this many more cells tell whether it was meant to be. */
const CELLS_TO_JUDGE = 1000;

const EMPTY = new Cell("", null);

/** Why a cell is no number. A code needs no explanation. */
interface Obstacle {
  cause?: string;
  choices?: Choice[];
}

/** Reads the cells of a column that has no type yet, and notes what keeps it from being numeric. */
export class ColumnGuesser {
  /** Whether any cell has more than spaces in it. */
  hasText = false;
  readonly #style: NumberStyle;
  readonly #place: { column: number; field: string };
  #obstacle: (Obstacle & { line: number }) | undefined;
  #numberLike = 0;
  #others = 0;
  #cellsToJudge = CELLS_TO_JUDGE;
  /** The most decimal places of a number that ends in 0, and the fewest of any number. */
  #padded = { places: 0, numeral: "" };
  #shortest = { places: Infinity, numeral: "" };
  /** How the first number between -1 and 1 starts: as .5 or as 0.5. */
  #omitsLeadingZero: boolean | undefined;
  #respelt = { count: 0, line: 0, numeral: "" };

  constructor(style: NumberStyle, column: number, field: string) {
    this.#style = style;
    this.#place = { column, field };
  }

  /** Whether this is a column of numbers like .5. */
  get omitsLeadingZero(): boolean {
    return this.#omitsLeadingZero === true && this.#others === 0 && !this.#obstacle;
  }

  /** Whether the column is text for good, so that `guess` would give any cell back as it is. */
  get isText(): boolean {
    return this.hasText && this.#cellsToJudge <= 0;
  }

  /** Counts true or false as `guess` would, unless that has more to do. */
  takesBoolean(): boolean {
    if (this.#obstacle || !this.hasText) return false;
    this.#others++;
    return true;
  }

  /** Counts a number in plain digits as `guess` would, if an earlier one was written like it. */
  takesNumber(value: number, places: number, paddedTo: number): boolean {
    const { decimal, doubtsPoints } = this.#style;
    const size = Math.abs(value);
    const isPointSure = decimal ? decimal === "point" : !doubtsPoints;
    const startsAsOthers = places === 0 || size >= 1 || this.#omitsLeadingZero === false;
    const isPaddedAsOthers = paddedTo <= this.#padded.places && places >= this.#shortest.places;
    if (this.#obstacle || !startsAsOthers || !isPaddedAsOthers) return false;
    if ((places > 0 && !isPointSure) || (size < 1e-6 && (places > 5 || 1 / value < 0)))
      return false;
    this.#numberLike++;
    return true;
  }

  guess(text: string, line: number): Cell {
    if (text === "") return EMPTY;
    this.hasText ||= text.trim() !== "";
    if (this.#obstacle && this.#cellsToJudge-- <= 0) return new Cell(text, text);
    const typed = this.#read(text, line);
    if (!(typed instanceof Cell)) this.#obstacle ??= { ...typed, line };
    return typed instanceof Cell && !this.#obstacle ? typed : new Cell(text, text);
  }

  /** The first cell that made text of a column which is mostly numbers, or that will be respelt. */
  note(): Note | undefined {
    if (this.#obstacle) {
      const { line, cause, choices = [] } = this.#obstacle;
      if (cause === undefined || this.#numberLike < this.#others) return undefined;
      const message = `Kept as text: ${describePlace({ line, ...this.#place })}: ${cause}`;
      return { code: "kept-as-text", message, choices };
    }
    const { count, line, numeral } = this.#respelt;
    if (count === 0 || this.#others > 0) return undefined;
    const place = describePlace({ line, ...this.#place });
    const message = `${counted(count, "number")} will come back with the same value in another form, from ${place} on: ${numeral}`;
    return { code: "respelt", message, choices: [] };
  }

  #read(cell: string, line: number): Cell | Obstacle {
    const text = cell.trim();
    const numeral = numeralOf(text, this.#style);
    const ambiguity = numeral === undefined && !this.#style.decimal && findAmbiguity(text);
    if (numeral !== undefined || ambiguity) this.#numberLike++;
    else this.#others++;
    if (numeral === undefined) {
      const flag = readBoolean(text);
      if (flag !== undefined) return new Cell(cell, flag);
      return ambiguity || { cause: `${quoted(text)} is not a number` };
    }
    if (numeral.length <= SAFE_LENGTH && ORDINARY.test(numeral)) {
      return this.#numberCell(cell, numeral, Number(numeral));
    }
    if (CODE.test(numeral)) return {};
    const number = parseNumber(numeral);
    if (number instanceof Decimal) return { cause: `${quoted(text)} is too long for any number` };

    this.#noteForm(numeral, number, line);
    if (/e/i.test(numeral)) return new Cell(cell, number, true);
    const isLongFraction = numeral.length > SAFE_LENGTH && numeral.includes(".");
    if (isLongFraction && digitsOf(numeral) !== digitsOf(String(number))) {
      return { cause: `${numeral} would come back as ${number}` };
    }
    return this.#numberCell(cell, numeral, number);
  }

  #numberCell(cell: string, numeral: string, number: number | bigint): Cell | Obstacle {
    const point = numeral.indexOf(".");
    const places = point < 0 ? 0 : numeral.length - point - 1;
    const paddedTo = numeral.endsWith("0") ? places : 0;
    if (paddedTo > MAX_DECIMALS) return { cause: `${quoted(numeral)} is too long for any number` };
    const obstacle = this.#checkPadding(numeral, places, paddedTo);
    return obstacle ?? new Cell(cell, number, point >= 0, paddedTo);
  }

  #noteForm(numeral: string, number: number | bigint, line: number): void {
    const start = /^-?(0?)\./.exec(numeral);
    const omits = start ? start[1] === "" : undefined;
    this.#omitsLeadingZero ??= omits;
    const isRespelt =
      (omits !== undefined && omits !== this.#omitsLeadingZero) ||
      (MAY_BE_RESPELT.test(numeral) && numeral !== String(number));
    if (isRespelt && this.#respelt.count++ === 0) this.#respelt = { count: 1, line, numeral };
  }

  /** A field can pad all its numbers, as 315.70 is among 317.46, but not 1.10 alone among 1.9. */
  #checkPadding(numeral: string, places: number, paddedTo: number): Obstacle | undefined {
    if (paddedTo > this.#padded.places) this.#padded = { places, numeral };
    if (places < this.#shortest.places) this.#shortest = { places, numeral };
    if (this.#padded.places <= this.#shortest.places) return undefined;
    const [padded, shortest] = [this.#padded.numeral, this.#shortest.numeral];
    return { cause: `beside ${shortest}, the last zero of ${padded} may matter, as in a version` };
  }
}

/** A numeral's digits, from the first to the last that is not zero. */
function digitsOf(numeral: string): string {
  return /[1-9](?:\d*[1-9])?/.exec(numeral.replace(/\.|e.*/g, ""))?.[0] ?? "";
}
