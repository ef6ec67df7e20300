import type { Field } from "@uwdata/flechette";
import { ConvertError } from "../../../errors.js";
import type { Metadata } from "../metadata.js";

/** What each format makes of a file. */
export interface ColumnFile {
  readonly metadata: Metadata | null | undefined;
  readonly columns: readonly InColumn[];
  readonly batches: ReadBatches;
  /** The same batches beforehand. Of a stream that can be read only once, it gives just the first. */
  readonly lookAhead: ReadBatches;
  close?(): Promise<unknown>;
}

/** Reads the columns with some numbers. */
export type ReadBatches = (chosen: readonly number[], elements: Elements) => AsyncIterable<InBatch>;

/** Gives a column's value in a row, as its `Shape` says. Rows are asked for in order, once each. */
export type ReadValue = (row: number) => unknown;

/** A column of a file. Its type is only worked out, or refused, if it is wanted. */
export interface InColumn {
  readonly name: string;
  type(): Field;
  /** The entries of its dictionary, or of that of the member at some keys, if it has one. */
  entries(keys: readonly string[]): Promise<readonly unknown[] | undefined>;
}

/** Rows that a file stores together. */
export interface InBatch {
  readonly length: number;
  /** One for each column that was asked for. */
  readonly readers: readonly ReadValue[];
  /** The columns and members whose nulls stand for ABSENT. */
  readonly absent: ReadonlySet<string>;
}

/** Counts the elements of lists and maps, of which a few bytes can claim any number. */
export class Elements {
  count = 0;

  add(count: number): void {
    if ((this.count += count) > MAX_ELEMENTS) throw pastLimit("a row", MAX_ELEMENTS, "elements");
  }
}

const MAX_ELEMENTS = 2 ** 24;

export function pastLimit(what: string, limit: number, unit: string): ConvertError {
  const most = limit.toLocaleString("en-US");
  return new ConvertError("file", `${what} claims more than ${most} ${unit}, which is the limit`);
}
