import type { JsonColumn, JsonValue } from "@pilpack/core/json";
import { DYNAMIC, type FieldForm, formOf, isNumber } from "@pilpack/core/forms";
import { ConvertError } from "../../errors.js";
import type { Changes, WatchedField } from "../../fit/changes.js";
import type { GuessedField } from "../../fit/guessed-field.js";
import type { TextOptions } from "../../options.js";
import { counted, listed } from "../../wording.js";
import { cellReader, type NumberStyle, readAsWritten } from "./cells.js";
import { type Column, fieldFinder } from "./columns.js";
import type { FormulaGuard } from "./formula.js";
import { ColumnGuesser, styleInSurvey } from "./guess.js";
import { holdsEmptyText } from "./leaves.js";
import { doubtsPoints } from "./numbers.js";
import type { Table } from "./table.js";

/** Where the cells of a column go in a record, and how they are read. */
export interface Slot {
  key: string;
  /** Undefined if the column has no field of its own. */
  fieldName: string | undefined;
  holdsEmptyText: boolean;
  /** Its field, if other spellings are counted there. */
  watched: WatchedField | undefined;
  read: (cell: string) => JsonValue | undefined;
}

/** A table, as it is read under a Definition. */
export interface TableReading {
  table: Table;
  slots: Slot[];
  style: NumberStyle;
  guard: FormulaGuard;
  isAsWritten: boolean;
}

/** A cell's value in the JSON form, or undefined if it has none. */
export function readCell(
  { read, holdsEmptyText }: Slot,
  cell: string,
  isQuoted: boolean,
  guard: FormulaGuard,
): JsonValue | undefined {
  if (cell !== "") return read(guard.remove(cell));
  return holdsEmptyText && isQuoted ? "" : undefined;
}

/** Matches a table's columns to a Definition with these fields. */
export function readingOf(
  fields: JsonColumn[],
  table: Table,
  columns: Column[],
  guard: FormulaGuard,
  { decimal, isAsWritten = false, guessed }: TextOptions,
  changes?: Changes,
): TableReading {
  const found = fieldsOfColumns(fields, table, columns, isAsWritten);
  const numerals = table.sample.flatMap(({ cells }) =>
    cells.filter(
      (_, index) => found[index] && !found[index].form.isArray && isNumber(found[index].form),
    ),
  );
  const style = { decimal, doubtsPoints: doubtsPoints(numerals, table.delimiter) };
  const surveyedStyle = guessed ? styleInSurvey(table, decimal) : style;
  const hasDynamic = fields.some(({ field }) => field === DYNAMIC);

  const slots = columns.map(({ key, isNamed }, index): Slot => {
    const field = found[index];
    const place = { line: table.first.line, column: index + 1, field: key };
    const noField = (): never => {
      const detail = `the Definition has no such field; it has ${listed(fields.map(({ key }) => key))}`;
      throw new ConvertError("table", detail, place);
    };
    // A column with no name needs a field only if it has a value.
    if (!field && !hasDynamic && isNamed) noField();
    const form = field?.form ?? formOf({ type: "CBOR", annotations: {} });
    const keepsText = isAsWritten && form.type === "CBOR" && field?.field !== DYNAMIC;
    const watched = field && changes?.of(field.field);
    const read =
      field || (hasDynamic && (isNamed || !guessed))
        ? keepsText
          ? readAsWritten
          : cellReader(form, style)
        : (cell: string) => (cell.trim() ? noField() : undefined);
    return {
      key: field?.key ?? key,
      fieldName: field?.field === DYNAMIC ? undefined : field?.field,
      holdsEmptyText: field ? holdsEmptyText(field) : isNamed,
      watched: watched?.respelt && watched,
      read: watched?.guess ? judging(read, watched.guess, form, surveyedStyle) : read,
    };
  });
  return { table, slots, style, guard, isAsWritten };
}

/** Reads cells as `read` does, once a survey would have let them have the form that was guessed. */
function judging(
  read: Slot["read"],
  guess: GuessedField,
  { isArray }: FieldForm,
  style: NumberStyle,
): Slot["read"] {
  const guesser = new ColumnGuesser(guess.column, { column: 0, field: "" }, style, isArray);
  return (cell) => {
    guesser.add(cell, 0);
    guess.checkColumn();
    return read(cell);
  };
}

/** The field of each column: by its name or, in a table with no header, by its place. One that we chose has its key. */
function fieldsOfColumns(
  fields: JsonColumn[],
  { first, hasHeader }: Table,
  columns: Column[],
  isExact: boolean,
): (JsonColumn | undefined)[] {
  if (isExact) {
    const byKey = new Map(fields.toReversed().map((field) => [field.key, field]));
    return columns.map(({ key }) => byKey.get(key));
  }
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
