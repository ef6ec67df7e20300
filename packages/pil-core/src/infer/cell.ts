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

  constructor(text: string, value: JsonValue, isFloat = false) {
    this.isFloat = isFloat;
    this.text = text;
    this.value = value;
  }
}
