import { extname } from "node:path";
import type { Definition } from "@pilpack/core";
import { type JsonObject, JsonReader, type ParseOptions } from "@pilpack/core/json";
import { note } from "../../terminal/print.js";
import type { TableOptions } from "../csv/table.js";
import { type Batch, inBatches, type OnBadRecord } from "./batch.js";
import { peek } from "./peek.js";
import type { Source } from "./source.js";
import { decodeText } from "./text.js";

/** How to read a file of records. Whatever is left out is found from the file. */
export interface ReadOptions extends TableOptions {
  from?: string;
  encoding?: string;
}

/** The formats of record files, by extension. */
export const FORMATS: Partial<Record<string, "json" | "jsonl" | "csv" | "tsv">> = {
  ".json": "json",
  ".jsonl": "jsonl",
  ".ndjson": "jsonl",
  ".csv": "csv",
  ".tsv": "tsv",
};

/** A file of records as text, with how to read it if it is a table and not JSON. */
export interface OpenedText {
  text: AsyncIterable<string>;
  table: TableOptions | undefined;
}

/** Decodes a file of records, and finds its format from the options, its name or its start. */
export async function openText(
  source: Source,
  options: ReadOptions,
  chunks: AsyncIterable<Uint8Array> = source,
): Promise<OpenedText> {
  if (source.isKeyboard) note("Reading records from the keyboard; end with Ctrl-D.");
  const { head, all } = await peek(decodeText(chunks, options.encoding), (read) =>
    /\S/.test(read.at(-1) ?? ""),
  );
  const format = options.from ?? FORMATS[extname(source.name).toLowerCase()];
  const isJson = format?.startsWith("json") ?? /^\s*[[{]/.test(head.join(""));
  const delimiter = options.delimiter ?? (options.from === "tsv" ? "\t" : undefined);
  return { text: all, table: isJson ? undefined : { ...options, delimiter } };
}

/** The objects of a JSON array or of JSON Lines. */
export function readJson(
  text: AsyncIterable<string>,
  options?: ParseOptions,
): AsyncGenerator<Batch<JsonObject>> {
  return inBatches(text, (deliver) => new JsonReader(deliver, options));
}

/** The records of a file in the JSON form, whatever its format. Cells take their fields' types. */
export async function* readObjects(
  definition: Definition,
  { text, table }: OpenedText,
  onBadRecord: OnBadRecord,
): AsyncGenerator<Batch<JsonObject>> {
  const mayRoundFractions = !definition.fields.some(({ type }) => type.includes("CBOR"));
  yield* table
    ? (await import("../csv/typed.js")).readTypedTable(definition, text, table, onBadRecord)
    : readJson(text, { mayRoundFractions });
}
