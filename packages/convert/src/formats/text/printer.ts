import type { JsonColumn } from "@pilpack/core/json";
import type { Branch, ObjectNode } from "@pilpack/core/nesting";
import type { FormulaGuard } from "../table/formula.js";
import type { Losses } from "../table/losses.js";

/** How columns make a row: as the cells of a table, or as a JSON object with text around it. */
export type RowShape = TableShape | JsonShape;

export interface TableShape {
  readonly delimiter: number;
  readonly header: string;
  /** The row of a record that has no value in any column. */
  readonly nullRow: string;
}

export interface JsonShape {
  readonly before: string;
  readonly after: string;
  readonly members: readonly RowMember[];
}

/** A key of an object: the number of its column, or an object or list of further keys. */
export type RowMember = number | PrintedBranch;

export interface PrintedBranch {
  readonly node: Branch;
  /** The column of its own field, if all of that is wanted. */
  readonly own: number | undefined;
  readonly members: readonly RowMember[];
}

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
  /** If records are nested, their shape. Columns and cells read those of the flat twin. */
  readonly tree: ObjectNode | undefined;
  readonly columns: readonly JsonColumn[];
  readonly shape: RowShape;
  /** One column's part of a row, or undefined if it could change how the others are written. */
  cell: (column: number, record: object) => string | undefined;
  /** What a table keeps track of, for its notes. */
  readonly guard?: FormulaGuard;
  readonly losses?: Losses;
}
