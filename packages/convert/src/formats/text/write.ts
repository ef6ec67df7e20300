import type { StreamOf } from "@pilpack/core";
import { checkOptions, itemsOf } from "@pilpack/core/scan";
import { jsonPrinter } from "../json/write.js";
import {
  type AnyDefinition,
  checkDefinition,
  WRITE_RULES,
  type WriteOptions,
} from "../../options.js";
import { checkChosen } from "./fields.js";
import type { Printer } from "./printer.js";
import { tablePrinter } from "../table/write.js";

/** Text is made in pieces of this many records, which keeps it in the engine's young generation. */
const PIECE = 512;

/**
 * Decoded records, or arrays of them, as pieces of text. Decode with `exact` to keep literals, and
 * CBOR that JSON cannot spell. A source that fails at once leaves no header or bracket behind.
 */
export function writeRecords(
  definition: AnyDefinition,
  records: StreamOf<object | readonly object[]>,
  options?: WriteOptions,
): AsyncGenerator<string, void> {
  return print(printerOf(definition, options), records);
}

/** Checks a caller's arguments, and gives the printer that they ask for. */
export function printerOf(definition: AnyDefinition, given: WriteOptions | undefined): Printer {
  checkDefinition(definition);
  const options = checkOptions(given, WRITE_RULES);
  const { format = "jsonl" } = options;
  const fields = options.fields?.map(String);
  if (fields) checkChosen(definition, fields);
  return format === "csv" || format === "tsv"
    ? tablePrinter(definition, fields, format === "csv" ? "," : "\t", options)
    : jsonPrinter(definition, fields, format === "json");
}

/** A batch of records, in the pieces in which it is printed. */
export function* piecesOf(batch: readonly object[]): Generator<object[], void> {
  for (let start = 0; start < batch.length; start += PIECE) yield batch.slice(start, start + PIECE);
}

async function* print(
  printer: Printer,
  records: StreamOf<object | readonly object[]>,
): AsyncGenerator<string, void> {
  let isFirst = true;
  for await (const item of Array.isArray(records) ? [records.flat()] : itemsOf(records)) {
    for (const piece of piecesOf((Array.isArray(item) ? item : [item]) as object[])) {
      const text = printer.records(piece);
      yield isFirst ? printer.opening + text.slice(printer.separator.length) : text;
      isFirst = false;
    }
  }
  yield (isFirst ? printer.opening : "") + printer.end();
}
