import type { ScalarName } from "@pilpack/core";
import { ConvertError } from "../../../errors.js";

/** What a column holds, whichever format it is in. Any value, at any depth, may be null. */
export type Shape =
  /** A value that the encoder takes for this type. Dates and times of day are text already. */
  | { readonly kind: "plain"; readonly type: ScalarName; readonly isLocalTime?: true }
  /** Text. */
  | { readonly kind: "decimal" | "json" }
  /** An array. */
  | { readonly kind: "list"; readonly element: Shape }
  /** An array of its members' values. */
  | {
      readonly kind: "struct";
      readonly names: readonly string[];
      readonly members: readonly Shape[];
    }
  /** An array of pairs. */
  | { readonly kind: "map"; readonly key: Shape; readonly value: Shape };

export function plain(type: ScalarName): Shape {
  return { kind: "plain", type };
}

/** A timestamp with no zone, as text. */
export const LOCAL_TIME: Shape = { kind: "plain", type: "STRING", isLocalTime: true };

/** Gives a column's value in a row. Rows are asked for in order, once each. */
export type ReadValue = (row: number) => unknown;

/** A column of a file. What it holds is only worked out, or refused, if it is wanted. */
export interface InColumn {
  readonly name: string;
  shape(): Shape;
  /** Its dictionary's entries, if it has one. */
  entries(): Promise<readonly unknown[] | undefined> | readonly unknown[] | undefined;
}

/** Rows that a file stores together. */
export interface InBatch {
  readonly length: number;
  /** One for each column that was asked for. */
  readonly readers: readonly ReadValue[];
  /** The columns whose nulls stand for ABSENT. */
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

export function unsupported(type: string): ConvertError {
  return new ConvertError("value", `no PIL type holds ${type}; leave the column out, or cast it`);
}
