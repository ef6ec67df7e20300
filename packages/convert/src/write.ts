import { PilError, type StreamOf } from "@pilpack/core";
import { type JsonColumn, jsonColumns, jsonWriter } from "@pilpack/core/json";
import { checkOptions, itemsOf } from "@pilpack/core/scan";
import { ConvertError } from "./errors.js";
import { jsonArrayPrinter, jsonLinesPrinter } from "./json/write.js";
import { type AnyDefinition, checkDefinition, WRITE_RULES, type WriteOptions } from "./options.js";
import type { Printer } from "./printer.js";
import { tablePrinter } from "./table/write.js";
import { listed, quoted } from "./wording.js";

/** Text is made in pieces of this many records, which keeps it in the engine's young generation. */
const PIECE = 512;

/**
 * Decoded records, or arrays of them, as pieces of text. Decode with `exact` to keep literals, and
 * CBOR that JSON cannot spell. A source that fails at once leaves no header or bracket behind.
 */
export function writeRecords(
  definition: AnyDefinition,
  records: StreamOf<object | readonly object[]>,
  given?: WriteOptions,
): AsyncGenerator<string, void> {
  checkDefinition(definition);
  const options = checkOptions(given, WRITE_RULES);
  const { format = "jsonl" } = options;
  const fields = options.fields?.map(String);
  const columns = chosenColumns(definition, fields);
  if (format === "csv" || format === "tsv") {
    return print(
      tablePrinter(definition, columns, format === "csv" ? "," : "\t", options),
      records,
    );
  }
  const printerOf = format === "json" ? jsonArrayPrinter : jsonLinesPrinter;
  return print(printerOf(jsonWriter(definition, fields)), records);
}

async function* print(
  printer: Printer,
  records: StreamOf<object | readonly object[]>,
): AsyncGenerator<string, void> {
  let isFirst = true;
  for await (const item of Array.isArray(records) ? [records.flat()] : itemsOf(records)) {
    const batch = (Array.isArray(item) ? item : [item]) as object[];
    for (let start = 0; start < batch.length; start += PIECE, isFirst = false) {
      const text = printer.records(batch.slice(start, start + PIECE), isFirst);
      yield isFirst ? printer.opening + text : text;
    }
  }
  yield (isFirst ? printer.opening : "") + printer.end();
}

function chosenColumns(definition: AnyDefinition, keys?: readonly string[]): JsonColumn[] {
  if (keys?.length === 0) throw new ConvertError("option", "no field is chosen");
  try {
    return jsonColumns(definition, keys);
  } catch (error) {
    if (!(error instanceof PilError) || error.code !== "unknown-field") throw error;
    const known = listed(jsonColumns(definition).map(({ key }) => key));
    throw new ConvertError("option", `there is no field ${quoted(error.field!)}, only ${known}`);
  }
}
