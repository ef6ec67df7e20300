import { type JsonColumn, jsonColumns, type JsonObject } from "@pilpack/core/json";
import { ConvertError, placed } from "../errors.js";
import type { AnyDefinition, ReadOptions } from "../options.js";
import type { Batch } from "../streams.js";
import { counted, listed } from "../wording.js";
import { cellReader, isNumeric } from "./cells.js";
import { blankObject, type Column, columnsOf, fieldFinder } from "./columns.js";
import { FormulaGuard } from "./formula.js";
import { doubtsPoints } from "./numbers.js";
import type { Row } from "./rows.js";
import { openTable, type Table } from "./table.js";

const DYNAMIC = "@fields";

/** The rows of a table as objects of the JSON form, each cell read as its field's type. */
export async function* readTable(
  definition: AnyDefinition,
  text: AsyncGenerator<string, void>,
  options: ReadOptions,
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
    yield* table.read(rowConverter(fields, table, columns, guard, options.decimal));
    guard.report();
  } finally {
    await text.return();
  }
}

/** Turns a table's rows into objects of the JSON form of a Definition with these fields. */
export function rowConverter(
  fields: JsonColumn[],
  table: Table,
  columns: Column[],
  guard: FormulaGuard,
  decimal: ReadOptions["decimal"],
): (row: Row) => JsonObject {
  const found = fieldsOfColumns(fields, table, columns);
  const numerals = table.sample.flatMap(({ cells }) =>
    cells.filter((_, index) => isNumeric(found[index]?.type)),
  );
  const style = { decimal, doubtsPoints: doubtsPoints(numerals, table.delimiter) };
  const hasDynamic = fields.some(({ field }) => field === DYNAMIC);

  const slots = columns.map(({ key, isNamed }, index) => {
    const field = found[index];
    const place = { line: table.first.line, column: index + 1, field: key };
    const noField = (): never => {
      const detail = `the Definition has no such field; it has ${listed(fields.map(({ key }) => key))}`;
      throw new ConvertError("table", detail, place);
    };
    // A column with no name needs a field only if it has a value.
    if (!field && !hasDynamic && isNamed) noField();
    const type = field?.type ?? "CBOR";
    return {
      key: field?.key ?? key,
      isDefined: field !== undefined && field.field !== DYNAMIC,
      holdsEmptyText: field
        ? /^(?:STRING|BYTES|CBOR)$/.test(type) && field.field !== DYNAMIC
        : isNamed,
      read:
        field || hasDynamic
          ? cellReader(type, style)
          : (cell: string) => (cell.trim() ? noField() : undefined),
    };
  });
  const blank = blankObject(slots.map(({ key }) => key));

  return (row) => {
    const object: JsonObject = { ...blank };
    let index = 0;
    try {
      for (; index < slots.length; index++) {
        const { key, isDefined, holdsEmptyText, read } = slots[index]!;
        const cell = row.cells[index] ?? "";
        const value =
          cell !== ""
            ? read(guard.remove(cell))
            : holdsEmptyText && row.isQuoted(index)
              ? ""
              : undefined;
        if (value !== undefined) object[key] = value;
        else if (!isDefined) Reflect.deleteProperty(object, key);
      }
    } catch (error) {
      throw placed(error, { line: row.line, column: index + 1, field: slots[index]!.key });
    }
    return object;
  };
}

/** The field of each column: by its name or, in a table with no header, by its place. */
function fieldsOfColumns(
  fields: JsonColumn[],
  { first, hasHeader }: Table,
  columns: Column[],
): (JsonColumn | undefined)[] {
  const { line } = first;
  const findField = fieldFinder(fields);
  const found = columns.map(({ key }) => findField(key));
  if (!hasHeader && !found.some(Boolean)) {
    const defined = fields.filter(({ field }) => field !== DYNAMIC);
    if (columns.length >= defined.length) return defined;
    const detail = `${counted(columns.length, "cell")} and no header, but the Definition has ${counted(defined.length, "field")}`;
    throw new ConvertError("table", detail, { line });
  }
  const seen = new Set<JsonColumn>();
  for (const [index, field] of found.entries()) {
    if (!field || seen.size < seen.add(field).size) continue;
    const detail = `column ${found.indexOf(field) + 1} has this name too`;
    throw new ConvertError("table", detail, { line, column: index + 1, field: field.key });
  }
  return found;
}
