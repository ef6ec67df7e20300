import type { JsonColumn } from "@pilpack/core/json";
import type { FileOptions } from "../../options.js";
import { withoutRepeats } from "../repeats.js";
import type { FormulaGuard } from "./formula.js";
import type { Table } from "./table.js";

/** A column of a table, by the key that it has in a record. */
export interface Column {
  key: string;
  /** Whether the header names it. If not, the key tells its place. */
  isNamed: boolean;
}

/**
 * The columns of a table, each with a key of its own. A name loses the spaces round it, unless it
 * is one of `exactKeys` with them.
 */
export function columnsOf(
  { first, hasHeader }: Table,
  guard: FormulaGuard,
  { onNote }: FileOptions,
  exactKeys: ReadonlySet<string> = new Set(),
): Column[] {
  const columns = first.cells.map((cell, index): Column => {
    const name = guard.remove(hasHeader ? cell : "");
    if (hasHeader && exactKeys.has(name)) return { key: name, isNamed: true };
    return { key: name.trim() || `column ${index + 1}`, isNamed: name.trim() !== "" };
  });
  const keys = withoutRepeats(
    columns.map(({ key }) => key),
    onNote,
  );
  return columns.map(({ isNamed }, index) => ({ key: keys[index]!, isNamed }));
}

/** Finds a field by its key or else, if only one fits, whatever the case and the spaces. */
export function fieldFinder(fields: JsonColumn[]): (name: string) => JsonColumn | undefined {
  const fold = (name: string): string => name.normalize().trim().replace(/\s+/g, " ").toLowerCase();
  const exact = new Map(fields.map((field) => [field.key, field]));
  const folded = new Map<string, JsonColumn | undefined>();
  for (const field of fields) {
    const key = fold(field.key);
    folded.set(key, folded.has(key) ? undefined : field);
  }
  return (name) => exact.get(name) ?? folded.get(fold(name));
}

/** An object with these keys, to be copied for each row: that gives all rows one fast shape. */
export function blankObject(keys: readonly string[]): Record<string, null> {
  return Object.fromEntries(keys.map((key) => [key, null]));
}
