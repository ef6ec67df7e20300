import type { Definition } from "@pilpack/core";
import type { JsonObject } from "@pilpack/core/json";
import { checkOptions } from "@pilpack/core/scan";
import type { ByteSource } from "./file/chunks.js";
import { openText } from "./file/records.js";
import type { Framer } from "./generated/read/framer.js";
import { readJson } from "./json/read.js";
import { type AnyDefinition, checkDefinition, READ_RULES, type ReadOptions } from "./options.js";
import { type Records, recordsOf } from "./records.js";
import type { Batch } from "./streams.js";

/** Streams the records of a JSON, JSON Lines, CSV or TSV file, gzipped or not. */
export function readRecords<Read, Write>(
  definition: Definition<Read, Write>,
  source: ByteSource,
  given?: ReadOptions,
): Records<Write> {
  checkDefinition(definition);
  const options = checkOptions(given, READ_RULES);
  return recordsOf(
    definition,
    withoutEmpty(readObjects(definition, source, options)),
    options,
  ) as Records<Write>;
}

async function* withoutEmpty<Item>(
  batches: AsyncIterable<Batch<Item>>,
): AsyncGenerator<Batch<Item>, void> {
  for await (const batch of batches) if (batch.items.length > 0) yield batch;
}

/** The records of a file in the JSON form, whatever its format, but for those that `framer` takes. */
export async function* readObjects(
  definition: AnyDefinition,
  source: ByteSource,
  options: ReadOptions,
  framer?: Framer,
): AsyncGenerator<Batch<JsonObject>, void> {
  const { text, isTable } = await openText(source, options, framer?.shortcut);
  if (isTable) {
    const { readTable } = await import("./table/read.js");
    return yield* readTable(definition, text, options, (reading) => framer?.followTable(reading));
  }
  yield* readJson(text, options.path, (reader) => framer?.followJson(reader));
}
