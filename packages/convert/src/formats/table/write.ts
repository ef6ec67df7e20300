import { Literal } from "@pilpack/core";
import type { JsonColumn } from "@pilpack/core/json";
import { flatRecord, treeOf } from "@pilpack/core/nesting";
import type { AnyDefinition, WriteOptions } from "../../options.js";
import type { Printer } from "../text/printer.js";
import { readAny } from "./cells.js";
import { alwaysNeedsQuotes, hasDelimiter } from "./dialect.js";
import { FormulaGuard } from "./formula.js";
import { looksLikeValue } from "./header.js";
import { chosenColumns, holdsEmptyText, leafColumns, leafTest } from "./leaves.js";
import { Losses } from "./losses.js";

/** A cell's text, or undefined for ABSENT and NULL, which are written as nothing at all. */
type Cell = string | undefined;

/** Prints a header and rows. Whatever could make a reader doubt the layout is put in quotes. */
export function tablePrinter(
  definition: AnyDefinition,
  names: readonly string[] | undefined,
  delimiter: string,
  options: WriteOptions,
): Printer {
  const tree = treeOf(definition);
  const chosen = names ? chosenColumns(definition, names) : leafColumns(definition);
  const columns = chosen.map((column) =>
    column.form.omitsLeadingZero ? withoutLeadingZero(column) : column,
  );
  const guard = new FormulaGuard(options);
  const losses = new Losses(columns, leafTest(definition));
  const cellAt = (at: number, record: Record<string, unknown>): Cell => {
    const cell = cellOf(columns[at]!, record, guard);
    if (cell === undefined) losses.marks[at] = 1;
    return cell ?? undefined;
  };
  const join = (cells: Cell[], needsQuotes: (text: string) => boolean): string =>
    cells
      .map((cell) =>
        cell !== undefined && needsQuotes(cell) ? `"${cell.replaceAll('"', '""')}"` : cell,
      )
      .join(delimiter);
  // With one column, no delimiter shows which of them the table has.
  const splits = columns.length > 1 ? (text: string) => text.includes(delimiter) : hasDelimiter;
  const needsQuotes = (text: string): boolean => splits(text) || alwaysNeedsQuotes(text);
  const header = join(
    columns.map(({ key }) => guard.add(key)),
    (name) =>
      alwaysNeedsQuotes(name) || hasDelimiter(name) || /^[#[{]/.test(name) || looksLikeValue(name),
  );

  // A blank row is skipped, so one cell gets quotes, if there is one in which they mean nothing.
  const quotedAt = columns.findIndex((column) => !holdsEmptyText(column));
  const nullRow = columns.map((_, at) => (at === quotedAt ? '""' : "")).join(delimiter);

  /** Whether a row is like two files joined, or like several rows of TSV with quotes as text. */
  const misleads = (line: string): boolean =>
    columns.length > 1 &&
    (line === header ||
      (delimiter === "\t" &&
        /[\r\n]/.test(line) &&
        line
          .split(/[\r\n]/)
          .every((part) => !part.includes('"') || part.split("\t").length === columns.length)));

  function row(record: object): string {
    const flat = tree ? flatRecord(tree, record) : (record as Record<string, unknown>);
    const cells = columns.map((_, at) => cellAt(at, flat));
    const line = join(cells, needsQuotes);
    if (line.length < columns.length) {
      if (quotedAt < 0) losses.marks[columns.length] = 1;
      return nullRow;
    }
    if (!misleads(line)) return line;
    const filled = cells.filter((cell) => cell !== undefined).length;
    const allQuoted = join(cells, () => true);
    return filled > 1 && allQuoted !== header ? allQuoted : line + delimiter;
  }

  return {
    opening: `${header}\n`,
    separator: "",
    records: (records) => `${records.map(row).join("\n")}\n`,
    end() {
      guard.report();
      for (const note of losses.notes()) options.onNote?.(note);
      return "";
    },
    tree,
    columns,
    shape: { delimiter: delimiter.charCodeAt(0), header, nullRow },
    cell(column, record) {
      const cell = cellAt(column, record as Record<string, unknown>);
      return delimiter === "\t" && /[\r\n]/.test(cell ?? "")
        ? undefined
        : join([cell], needsQuotes);
    },
    guard,
    losses,
  };
}

function withoutLeadingZero(column: JsonColumn): JsonColumn {
  return { ...column, json: (record) => column.json(record)?.replace(/^(-?)0\./, "$1.") };
}

/** A value's JSON, but for text, which loses its quotes where it is still text without them. Null for NULL. */
function cellOf(
  { type, field, json }: JsonColumn,
  record: Record<string, unknown>,
  guard: FormulaGuard,
): Cell | null {
  if (type === "STRING") {
    const text = record[field];
    if (typeof text === "string") return guard.add(text);
    if (text instanceof Literal) return guard.add(text.text);
  }
  const value = json(record);
  if (value === "null") return null;
  if (!value?.startsWith('"')) return value;
  const text = value.includes("\\") ? (JSON.parse(value) as string) : value.slice(1, -1);
  return type === "CBOR" && readAny(text) !== text ? value : guard.add(text);
}
