import { jsonColumns, type JsonObject } from "@pilpack/core/json";
import { placed } from "../errors.js";
import type { AnyDefinition, ReadOptions } from "../options.js";
import type { Batch } from "../streams.js";
import { blankObject, columnsOf, fieldFinder } from "./columns.js";
import { FormulaGuard } from "./formula.js";
import type { Row } from "./rows.js";
import { readCell, readingOf, type TableReading } from "./slots.js";
import { openTable } from "./table.js";

/** The rows of a table as objects of the JSON form, each cell read as its field's type. */
export async function* readTable(
  definition: AnyDefinition,
  text: AsyncGenerator<string, void>,
  options: ReadOptions,
  onReading?: (reading: TableReading) => void,
): AsyncGenerator<Batch<JsonObject>, void> {
  const fields = jsonColumns(definition);
  const findField = fieldFinder(fields);
  const uncounted = new FormulaGuard({ verbatim: options.verbatim });
  const countNames = (row: Row): number =>
    options.header === false
      ? 0
      : row.cells.filter(
          (cell, at) => (cell || row.isQuoted(at)) && findField(uncounted.remove(cell)),
        ).length;
  try {
    const table = await openTable(text, options, countNames);
    if (!table) return;
    const guard = new FormulaGuard(options);
    const columns = columnsOf(table, guard, options, new Set(fields.map(({ key }) => key)));
    const reading = readingOf(fields, table, columns, guard, options.decimal);
    onReading?.(reading);
    yield* table.read(rowConverter(reading));
    guard.report();
  } finally {
    await text.return();
  }
}

/** Turns a table's rows into objects of the JSON form. */
export function rowConverter({ slots, guard }: TableReading): (row: Row) => JsonObject {
  const blank = blankObject(slots.map(({ key }) => key));

  return (row) => {
    const object: JsonObject = { ...blank };
    let index = 0;
    try {
      for (; index < slots.length; index++) {
        const slot = slots[index]!;
        const cell = row.cells[index] ?? "";
        const value = readCell(
          slot,
          cell,
          cell === "" && slot.holdsEmptyText && row.isQuoted(index),
          guard,
        );
        if (value !== undefined) object[slot.key] = value;
        else if (slot.fieldName === undefined) Reflect.deleteProperty(object, slot.key);
      }
    } catch (error) {
      throw placed(error, { line: row.line, column: index + 1, field: slots[index]!.key });
    }
    return object;
  };
}
