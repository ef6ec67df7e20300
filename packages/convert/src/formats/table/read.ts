import type { JsonObject } from "@pilpack/core/json";
import { placed } from "../../errors.js";
import type { Changes } from "../../fit/changes.js";
import type { AnyDefinition, TextOptions } from "../../options.js";
import type { Batch } from "../../file/streams.js";
import { quoted } from "../../wording.js";
import { cellRespelling } from "./cells.js";
import { blankObject, columnsOf, fieldFinder } from "./columns.js";
import { FormulaGuard } from "./formula.js";
import { leafColumns } from "./leaves.js";
import type { Row } from "./rows.js";
import { readCell, readingOf, type TableReading } from "./slots.js";
import { openTable } from "./table.js";

/** The rows of a table as objects of the JSON form, each cell read as its field's type. */
export async function* readTable(
  definition: AnyDefinition,
  text: AsyncGenerator<string, void>,
  options: TextOptions,
  changes: Changes,
  onReading?: (reading: TableReading) => void,
): AsyncGenerator<Batch<JsonObject>, void> {
  const fields = leafColumns(definition);
  const findField = fieldFinder(fields);
  const uncounted = new FormulaGuard({ verbatim: options.verbatim });
  const countNames = (row: Row): number =>
    options.header === false || options.isAsWritten
      ? 0
      : row.cells.filter(
          (cell, at) => (cell || row.isQuoted(at)) && findField(uncounted.remove(cell)),
        ).length;
  try {
    const table = await openTable(text, options, countNames);
    if (!table) return;
    const guard = new FormulaGuard(options);
    const exactKeys = new Set(options.isAsWritten ? [] : fields.map(({ key }) => key));
    const columns = columnsOf(table, guard, options, exactKeys);
    const reading = readingOf(fields, table, columns, guard, options, changes);
    onReading?.(reading);
    options.bookmark?.followTable(table.reader, guard);
    yield* withSpans(reading);
    guard.report();
  } finally {
    await text.return();
  }
}

/** A table's objects, in batches that can tell where each cell was. */
async function* withSpans(reading: TableReading): AsyncGenerator<Batch<JsonObject>, void> {
  const convert = rowConverter(reading);
  const rows: Row[] = [];
  const keep = (row: Row): JsonObject => {
    const object = convert(row);
    rows.push(row);
    return object;
  };
  for await (const batch of reading.table.read(keep)) {
    const kept = rows.splice(0);
    const columnOf = (field: string): number =>
      reading.slots.findIndex(({ key, fieldName }) => field === key || field === fieldName);
    yield {
      ...batch,
      areRows: true,
      spanOf: (index, field) => kept[index]!.spanOf(columnOf(field)),
    };
  }
}

/** Turns a table's rows into objects of the JSON form. */
export function rowConverter({ slots, guard, style }: TableReading): (row: Row) => JsonObject {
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
        const respelt =
          slot.watched && value !== undefined && cellRespelling(slot.watched, cell, value, style);
        if (respelt) slot.watched!.respelt!.add(quoted(cell), respelt, row.line);
        if (value !== undefined) object[slot.key] = value;
        else if (slot.fieldName === undefined) Reflect.deleteProperty(object, slot.key);
      }
    } catch (error) {
      throw placed(error, {
        line: row.line,
        column: index + 1,
        field: slots[index]!.key,
        span: row.spanOf(index),
      });
    }
    return object;
  };
}
