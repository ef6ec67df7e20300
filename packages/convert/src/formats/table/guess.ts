import { MAX_DECIMALS } from "@pilpack/core/forms";
import { Cell, type Column } from "@pilpack/core/infer";
import { Decimal, parseNumber } from "@pilpack/core/json";
import { type Choice, describePlace, type Note } from "../../errors.js";
import type { SurveyOptions } from "../../options.js";
import { counted, quoted } from "../../wording.js";
import { type NumberStyle, numeralOf, readAsWritten, readBoolean } from "./cells.js";
import { doubtsPoints, findAmbiguity } from "./numbers.js";
import type { Table } from "./table.js";

/** Numerals that are likelier to be codes: 00501, +15551234567 and 12E3. */
const CODE = /^(?:-?0\d|\+|\d+e\d)/i;

/** Most numerals are like these, which can skip the tests for anything odd if they are short. */
const ORDINARY = /^-?[1-9]\d*(?:\.\d+)?$/;

/** Numerals that may come back with the same digits but in another form: 5., -0 and 1e-05. */
const MAY_BE_RESPELT = /\.$|e|^-0$|^-?0?\.0{6}/i;

/** More places than a field can be asked to pad. */
const LONG_PADDING = new RegExp(`\\.\\d{${MAX_DECIMALS},}0$`);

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

/** What a table's numbers look like while any column may hold them. */
export function styleInSurvey(
  { sample, delimiter }: Table,
  decimal: NumberStyle["decimal"],
): NumberStyle {
  return {
    decimal,
    doubtsPoints: doubtsPoints(
      sample.flatMap((row) => row.cells),
      delimiter,
    ),
  };
}

/** Adds a table's cells to a column of a survey, and notes what keeps them from being numbers. */
export class ColumnGuesser {
  /** Whether any cell has more than spaces in it. */
  hasText = false;
  /** Undefined if the survey has no room for it. */
  readonly column: Column | undefined;
  readonly #style: NumberStyle;
  readonly #place: { column: number; field: string };
  readonly #mayHoldArrays: boolean;
  #obstacle: (Obstacle & { line: number }) | undefined;
  #numberLike = 0;
  #others = 0;
  #cellsToJudge = CELLS_TO_JUDGE;
  #respelt = { count: 0, line: 0, text: "" };

  constructor(
    column: Column | undefined,
    place: { column: number; field: string },
    style: NumberStyle,
    mayHoldArrays: boolean,
  ) {
    this.column = column;
    this.#place = place;
    this.#style = style;
    this.#mayHoldArrays = mayHoldArrays;
    if (column) column.isInTable = true;
  }

  /** Whether the column is text for good, so that `add` would take any cell as it is. */
  get isText(): boolean {
    return this.hasText && this.#cellsToJudge <= 0 && !this.#mayHoldArrays;
  }

  /** Counts true or false as `add` would, unless that has more to do. */
  takesBoolean(isLowerCase: boolean): boolean {
    if (this.#obstacle || this.#others === 0 || !(isLowerCase || this.#respelt.count > 0))
      return false;
    this.#others++;
    if (!isLowerCase) this.#respelt.count++;
    return true;
  }

  /** Counts a number in plain digits as `add` would, if an earlier one was written like it. */
  takesNumber(value: number, places: number, isPadded: boolean, tenths: number): boolean {
    const { decimal, doubtsPoints } = this.#style;
    const size = Math.abs(value);
    const isPointSure = decimal ? decimal === "point" : !doubtsPoints;
    if (this.#obstacle || !this.hasText || (places > 0 && !isPointSure)) return false;
    if (size < 1e-6 && (places > 5 || 1 / value < 0)) return false;
    if (!this.column!.cells.numerals.isLikeOthers(value, places, isPadded, tenths)) return false;
    this.#numberLike++;
    return true;
  }

  add(text: string, line: number): void {
    this.hasText ||= text.trim() !== "";
    const array = this.#mayHoldArrays && readAsWritten(text);
    this.column?.add(Array.isArray(array) ? array : this.#guess(text, line));
    // The inference says whether these are decimals or versions.
    if (!this.#obstacle && this.column?.cells.numerals.clash) this.#obstacle = { line };
  }

  #guess(text: string, line: number): Cell {
    if (text === "") return EMPTY;
    if (this.#obstacle && this.#cellsToJudge-- <= 0) return new Cell(text, text);
    const typed = this.#read(text, line);
    if (!(typed instanceof Cell)) {
      this.#obstacle ??= { ...typed, line };
      // Where a point may be no decimal mark, 1.234 is no decimal either.
      const isInDoubt =
        typed.choices ??
        (this.#style.decimal === "comma" && /^[-\d.]+$/.test(text) && text.includes("."));
      if (isInDoubt) this.column?.cells.meanings.addOther();
    }
    if (typed instanceof Cell && typed.numeral !== text) this.column?.cells.meanings.addOther();
    return typed instanceof Cell && !this.#obstacle ? typed : new Cell(text, text);
  }

  /** The first cell that made text of a column which is mostly numbers, or that will be respelt. */
  async note(lineInFile: SurveyOptions["lineInFile"]): Promise<Note | undefined> {
    if (this.#obstacle) {
      const { cause, choices = [] } = this.#obstacle;
      if (cause === undefined || this.#numberLike < this.#others) return undefined;
      const line = (await lineInFile?.(this.#obstacle.line)) ?? this.#obstacle.line;
      const message = `Kept as text: ${describePlace({ line, ...this.#place })}: ${cause}`;
      return { code: "kept-as-text", message, choices };
    }
    const { count, line, text } = this.#respelt;
    if (count === 0 || (this.#others > 0 && this.#numberLike > 0)) return undefined;
    const place = describePlace({ line, ...this.#place });
    const values = counted(count, this.#others > 0 ? "cell" : "number");
    const message = `${values} will come back with the same value in another form, from ${place} on: ${text}`;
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
      if (flag === undefined) return ambiguity || { cause: `${quoted(text)} is not a number` };
      if (text !== String(flag)) this.#countRespelt(text, line);
      return new Cell(cell, flag);
    }
    if (numeral.length <= SAFE_LENGTH && ORDINARY.test(numeral))
      return new Cell(cell, Number(numeral), numeral);
    if (CODE.test(numeral)) return {};
    const number = parseNumber(numeral);
    const isTooLong = number instanceof Decimal || LONG_PADDING.test(numeral);
    if (isTooLong) return { cause: `${quoted(text)} is too long for any number` };

    if (MAY_BE_RESPELT.test(numeral) && numeral !== String(number))
      this.#countRespelt(numeral, line);
    const isLongFraction = numeral.length > SAFE_LENGTH && /^[^e]*\.[^e]*$/i.test(numeral);
    if (isLongFraction && digitsOf(numeral) !== digitsOf(String(number))) {
      return { cause: `${numeral} would come back as ${number}` };
    }
    return new Cell(cell, number, numeral);
  }

  #countRespelt(text: string, line: number): void {
    if (this.#respelt.count++ === 0) this.#respelt = { count: 1, line, text };
  }
}

/** A numeral's digits, from the first to the last that is not zero. */
function digitsOf(numeral: string): string {
  return /[1-9](?:\d*[1-9])?/.exec(numeral.replace(/\.|e.*/g, ""))?.[0] ?? "";
}
