import type { Definition } from "@pilpack/core";
import type { JsonObject } from "@pilpack/core/json";
import { checkOptions } from "@pilpack/core/scan";
import type { ByteSource } from "./file/chunks.js";
import { openText } from "./file/records.js";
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
  return recordsOf(definition, readObjects(definition, source, options), options) as Records<Write>;
}

/** The records of a file in the JSON form, whatever its format. */
async function* readObjects(
  definition: AnyDefinition,
  source: ByteSource,
  options: ReadOptions,
): AsyncGenerator<Batch<JsonObject>, void> {
  const { text, isTable } = await openText(source, options);
  if (isTable) return yield* (await import("./table/read.js")).readTable(definition, text, options);
  // Only CBOR could keep a long fraction's digits, or the order of an object's keys.
  const isPlain = !definition.fields.some(({ type }) => type.includes("CBOR"));
  yield* readJson(text, options.path, { mayRoundFractions: isPlain, mayReorderKeys: isPlain });
}
