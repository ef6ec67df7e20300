import type { JsonValue } from "../json/parse.js";

/**
 * A cell of a table, which has no type of its own: its text, and the number, boolean or null that
 * the text would be. A column takes such a type only if every cell agrees, and is text otherwise.
 */
export class Cell {
  readonly text: string;
  readonly value: JsonValue;
  /** A number's digits, with a decimal point and no thousands separators. */
  readonly numeral: string;

  constructor(text: string, value: JsonValue, numeral = text) {
    this.text = text;
    this.value = value;
    this.numeral = numeral;
  }
}
