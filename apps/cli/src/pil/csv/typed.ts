import type { Definition } from "@pilpack/core";
import { type JsonColumn, jsonColumns, type JsonObject } from "@pilpack/core/json";
import { DataError } from "../../terminal/exit.js";
import type { Batch, OnBadRecord } from "../input/batch.js";
import { listed } from "../wording.js";
import { cellReader } from "./cells.js";
import { unguardFormula } from "./formula.js";
import { blankRow, columnKey, openTable, placeOfCell, type TableOptions } from "./table.js";

/** The rows of a table as objects of the JSON form, each cell read as its field's type. */
export async function* readTypedTable(
  definition: Definition,
  text: AsyncIterable<string>,
  options: TableOptions,
  onBadRecord: OnBadRecord,
): AsyncGenerator<Batch<JsonObject>> {
  const fields = jsonColumns(definition);
  const findField = fieldFinder(fields);
  const isFieldName = (cell: string): boolean => !!cell && !!findField(unguardFormula(cell).trim());
  const table = await openTable(text, options, isFieldName);
  if (!table) return;

  const style = { decimal: options.decimal, doubtsPoints: table.doubtsPoints };
  const hasDynamic = fields.some(({ field }) => field === "@fields");
  const columns = table.names.map((name, index) => {
    const field = findField(name) ?? findField(columnKey(name, index));
    const key = field?.key ?? columnKey(name, index);
    if (!field && !hasDynamic) {
      const place = placeOfCell(table.headerLine, index, key);
      const known = listed(fields.map((column) => column.key));
      throw new DataError(`${place}: the Definition has no such field; it has ${known}`);
    }
    const isDynamic = !field || field.field === "@fields";
    return { key, isDynamic, read: cellReader(field?.type ?? "CBOR", style) };
  });
  const blank = blankRow(
    columns.map(({ key }) => key),
    table,
  );

  yield* table.read((cells, line) => {
    const object: JsonObject = { ...blank };
    columns.forEach(({ key, isDynamic, read }, index) => {
      try {
        if (isDynamic && cells[index] === "") Reflect.deleteProperty(object, key);
        else object[key] = read(cells[index]!);
      } catch (error) {
        if (!(error instanceof DataError)) throw error;
        throw new DataError(`${placeOfCell(line, index, key)}: ${error.message}`);
      }
    });
    return object;
  }, onBadRecord);
}

/** Finds a field by its key or else, if only one fits, whatever the case and the spaces. */
function fieldFinder(fields: JsonColumn[]): (name: string) => JsonColumn | undefined {
  const fold = (name: string): string => name.normalize().trim().replace(/\s+/g, " ").toLowerCase();
  const exact = new Map(fields.map((field) => [field.key, field]));
  const folded = new Map<string, JsonColumn | undefined>();
  for (const field of fields) {
    const key = fold(field.key);
    folded.set(key, folded.has(key) ? undefined : field);
  }
  return (name) => exact.get(name) ?? folded.get(fold(name));
}
