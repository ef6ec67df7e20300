import type { JsonColumn } from "@pilpack/core/json";
import type { Note } from "../../errors.js";
import { listed } from "../../wording.js";

/** What the rows so far have had that a table cannot give back. */
export class Losses {
  /** A 1 for each column that has had an ABSENT value, and after those, for a blank row. */
  readonly marks: Uint8Array;
  readonly #columns: readonly JsonColumn[];
  readonly #comesBackNull: (column: JsonColumn) => boolean;

  constructor(columns: readonly JsonColumn[], comesBackNull: (column: JsonColumn) => boolean) {
    this.marks = new Uint8Array(columns.length + 1);
    this.#columns = columns;
    this.#comesBackNull = comesBackNull;
  }

  /** Takes over the marks of rows that a worker has printed. */
  add(marks: Uint8Array): void {
    marks.forEach((mark, at) => (this.marks[at]! |= mark));
  }

  notes(): Note[] {
    const notes: Note[] = [];
    const absent = this.#columns.filter(
      (column, at) => this.marks[at] && this.#comesBackNull(column),
    );
    if (absent.length > 0) {
      const message = `Missing values became empty cells, as nulls do, in ${listed(absent.map(({ key }) => key))}.`;
      notes.push({ code: "absent-and-null", message, choices: [] });
    }
    if (this.marks.at(-1)) {
      notes.push({
        code: "blank-rows",
        message: "Records with no value became blank rows, which a reader skips.",
        choices: [{ options: { keepBlankRows: true }, outcome: "reads them back" }],
      });
    }
    return notes;
  }
}
