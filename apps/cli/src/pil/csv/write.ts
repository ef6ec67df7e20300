import type { AnyRecord } from "@pilpack/core";
import type { JsonColumn } from "@pilpack/core/json";
import Papa from "papaparse";
import { readAny } from "./cells.js";
import { guardFormula } from "./formula.js";

/** Writes a header and then records as rows, each ending in a newline. */
export function tableWriter(
  columns: JsonColumn[],
  delimiter: string,
): { header: string; rows: (records: AnyRecord[]) => string } {
  const options = { delimiter, newline: "\n" };
  const line = (cells: string[]): string => {
    // Without its quotes, a record that has no values would pass for a blank line.
    const quotes = cells.every((cell) => cell.trim() === "");
    return `${Papa.unparse([cells], quotes ? { ...options, quotes } : options)}\n`;
  };
  const row = (record: AnyRecord): string => line(columns.map((column) => cellOf(column, record)));
  return {
    header: line(columns.map(({ key }) => guardFormula(key))),
    rows: (records) => records.map(row).join(""),
  };
}

/** A value's JSON, but for text, which loses its quotes where it is still text without them. */
function cellOf({ type, json }: JsonColumn, record: AnyRecord): string {
  const value = json(record);
  if (value === undefined || value === "null") return "";
  if (!value.startsWith('"')) return value;
  const text = value.includes("\\") ? (JSON.parse(value) as string) : value.slice(1, -1);
  return type === "CBOR" && (text === "" || readAny(text) !== text) ? value : guardFormula(text);
}
