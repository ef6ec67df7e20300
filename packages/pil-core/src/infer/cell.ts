import type { JsonValue } from "../json/parse.js";

/**
 * A cell of a table, which has no type of its own: its text, and the number, boolean or null that
 * the text would be. A column takes such a type only if every cell agrees, and is text otherwise.
 */
export class Cell {
  readonly text: string;
  readonly value: JsonValue;
  /** Whether a number is written as a float, as 1.000 is, whatever its value. */
  readonly isFloat: boolean;
  /** For a float that ends in a zero, as 315.70 does, its decimal places. */
  readonly paddedTo: number;

  constructor(text: string, value: JsonValue, isFloat = false, paddedTo = 0) {
    this.text = text;
    this.value = value;
    this.isFloat = isFloat;
    this.paddedTo = paddedTo;
  }
}
