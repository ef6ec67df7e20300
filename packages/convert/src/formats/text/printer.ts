import type { JsonColumn } from "@pilpack/core/json";
import type { FormulaGuard } from "../table/formula.js";

/** How columns make a row: as the cells of a table, or as a JSON object with text around it. */
export type RowShape = { delimiter: number; header: string } | { before: string; after: string };

/** A format of text, bound to a Definition and a choice of fields. */
export interface Printer {
  readonly opening: string;
  /** What the text of every record starts with, but for the file's first. */
  readonly separator: string;
  /** The text of some records, which are at least one. */
  records: (records: readonly object[]) => string;
  /** The text after the last record. */
  end: () => string;

  // What generated code needs, to print the same.
  readonly columns: readonly JsonColumn[];
  readonly shape: RowShape;
  /** One column's part of a row, or undefined if it could change how the others are written. */
  cell: (column: number, record: object) => string | undefined;
  readonly guard?: FormulaGuard;
}
