import type { RecordWriter } from "@pilpack/core/json";
import type { Printer } from "../printer.js";

/** Prints a record on each line. */
export function jsonLinesPrinter(write: RecordWriter): Printer {
  function records(batch: readonly object[]): string {
    let text = "";
    for (const record of batch) text += `${write(record)}\n`;
    return text;
  }
  return { opening: "", records, end: () => "" };
}

/** Prints an array, with a record on each line. */
export function jsonArrayPrinter(write: RecordWriter): Printer {
  return {
    opening: "[",
    records: (batch, isFirst) => `${isFirst ? "" : ","}\n${batch.map(write).join(",\n")}`,
    end: () => "\n]\n",
  };
}
