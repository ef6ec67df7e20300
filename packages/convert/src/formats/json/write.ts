import type { JsonColumn, RecordWriter } from "@pilpack/core/json";
import type { Printer } from "../text/printer.js";

/** Prints a record on each line, alone or as the items of an array. */
export function jsonPrinter(columns: JsonColumn[], write: RecordWriter, isArray: boolean): Printer {
  const shape = isArray ? { before: ",\n", after: "" } : { before: "", after: "\n" };
  return {
    opening: isArray ? "[" : "",
    separator: isArray ? "," : "",
    records(batch) {
      let text = "";
      for (const record of batch) text += shape.before + write(record) + shape.after;
      return text;
    },
    end: () => (isArray ? "\n]\n" : ""),
    columns,
    shape,
    cell: (column, record) => columns[column]!.member(record as Record<string, unknown>),
  };
}
