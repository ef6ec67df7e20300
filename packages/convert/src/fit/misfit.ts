import type { Range } from "../formats/format.js";

/** Ends a packing whose guessed Definition has proved wrong, somewhere in a range of the current file. */
export class Misfit extends Error {
  readonly range: Range;

  constructor(range: Range) {
    super("A value does not fit the Definition that was guessed");
    this.range = range;
  }
}
