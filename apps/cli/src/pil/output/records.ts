import { extname } from "node:path";
import { type AnyRecord, type Definition, PilError } from "@pilpack/core";
import { type JsonColumn, jsonColumns, jsonWriter } from "@pilpack/core/json";
import { UsageError } from "../../terminal/exit.js";
import { FORMATS } from "../input/objects.js";
import { listed, quoted } from "../wording.js";

/** How to write records. */
export interface WriteOptions {
  output?: string;
  to?: string;
  /** Each `--fields` as it was given. */
  fields?: string[];
}

/** A format, bound to a Definition and a choice of fields. */
export interface Printer {
  /** The Definition with the options that the format needs its records decoded with. */
  definition: Definition;
  opening: string;
  /** The text of some records, which are at least one. */
  records: (records: AnyRecord[], isFirst: boolean) => string;
  closing: string;
}

/** Text is made in pieces of this many records, which keeps it in the engine's young generation. */
const PIECE = 512;

/** The printer for `--to`, or else for the extension of `-o`, or else for JSON Lines. */
export async function printerFor(definition: Definition, options: WriteOptions): Promise<Printer> {
  const format = options.to ?? FORMATS[extname(options.output ?? "").toLowerCase()] ?? "jsonl";
  const keys = options.fields && chosenKeys(definition, options.fields);
  const columns = chosenColumns(definition, keys);
  if (format === "csv" || format === "tsv") {
    const { tableWriter } = await import("../csv/write.js");
    const { header, rows } = tableWriter(columns, format === "csv" ? "," : "\t");
    return { definition, opening: header, records: rows, closing: "" };
  }

  const exact = definition.with({ exact: true });
  const write = jsonWriter(definition, keys);
  if (format === "json") {
    const records: Printer["records"] = (batch, isFirst) =>
      `${isFirst ? "" : ","}\n${batch.map(write).join(",\n")}`;
    return { definition: exact, opening: "[", records, closing: "\n]\n" };
  }
  const records: Printer["records"] = (batch) => {
    let text = "";
    for (const record of batch) text += `${write(record)}\n`;
    return text;
  };
  return { definition: exact, opening: "", records, closing: "" };
}

/** Batches of records as text. Input that is refused at once leaves no opening behind. */
export async function* printRecords(
  printer: Printer,
  batches: AsyncIterable<AnyRecord[]>,
): AsyncGenerator<string> {
  let isFirst = true;
  for await (const batch of batches) {
    for (let start = 0; start < batch.length; start += PIECE, isFirst = false) {
      const text = printer.records(batch.slice(start, start + PIECE), isFirst);
      yield isFirst ? printer.opening + text : text;
    }
  }
  yield (isFirst ? printer.opening : "") + printer.closing;
}

/** Names are separated by commas, unless the whole argument is a field's name. */
function chosenKeys(definition: Definition, lists: string[]): string[] {
  const known = new Set(jsonColumns(definition).map(({ key }) => key));
  return lists
    .flatMap((list) => (known.has(list) ? [list] : list.split(",")))
    .map((name) => (known.has(name) ? name : name.trim()));
}

function chosenColumns(definition: Definition, keys: string[] | undefined): JsonColumn[] {
  try {
    return jsonColumns(definition, keys);
  } catch (error) {
    if (!(error instanceof PilError) || error.code !== "unknown-field") throw error;
    const known = listed(jsonColumns(definition).map(({ key }) => key));
    throw new UsageError(`--fields: there is no field ${quoted(error.field!)}, only ${known}`);
  }
}
