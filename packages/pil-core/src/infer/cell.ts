import type { JsonValue } from "../json/parse.js";

/**
 * A cell of a table, which has no type of its own: its text, and the number, boolean or null that
 * the text would be. A column takes such a type only if every cell agrees, and is text otherwise.
 */
export class Cell {
  readonly text: string;
  readonly value: JsonValue;

  constructor(text: string, value: JsonValue) {
    this.text = text;
    this.value = value;
  }
}
