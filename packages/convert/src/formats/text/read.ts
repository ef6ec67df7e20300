import type { Definition } from "@pilpack/core";
import type { JsonObject } from "@pilpack/core/json";
import { checkOptions } from "@pilpack/core/scan";
import type { ByteSource } from "../../file/chunks.js";
import { openText } from "./open.js";
import type { FrameMaker } from "../../fast/read/frame-maker.js";
import { Changes } from "../../fit/changes.js";
import { readJson } from "../json/read.js";
import {
  type AnyDefinition,
  checkDefinition,
  READ_RULES,
  type ReadOptions,
  type TextOptions,
} from "../../options.js";
import { type Records, recordsOf } from "./records.js";
import type { Batch } from "../../file/streams.js";

/** Streams the records of a JSON, JSON Lines, CSV or TSV file, gzipped or not. */
export function readRecords<Read, Write>(
  definition: Definition<Read, Write>,
  source: ByteSource,
  given?: ReadOptions,
): Records<Write> {
  checkDefinition(definition);
  const options = checkOptions(given, READ_RULES);
  const changes = changesOf(definition, options);
  const objects = withoutEmpty(readObjects(definition, source, options, changes));
  return recordsOf(definition, objects, options, changes) as Records<Write>;
}

/** Spellings need no watching where nobody listens, or where the Definition was chosen to keep them. */
export function changesOf(
  definition: AnyDefinition,
  { onNote, isAsWritten, guessed }: TextOptions,
): Changes {
  return new Changes(
    definition,
    guessed !== undefined || (onNote !== undefined && !isAsWritten),
    guessed,
  );
}

async function* withoutEmpty<Item>(
  batches: AsyncIterable<Batch<Item>>,
): AsyncGenerator<Batch<Item>, void> {
  for await (const batch of batches) if (batch.items.length > 0) yield batch;
}

/** The records of a file in the JSON form, whatever its format, but for those that `frameMaker` takes. */
export async function* readObjects(
  definition: AnyDefinition,
  source: ByteSource,
  options: TextOptions,
  changes: Changes,
  frameMaker?: FrameMaker,
): AsyncGenerator<Batch<JsonObject>, void> {
  const { text, isTable } = await openText(source, options, frameMaker?.fastPath);
  if (isTable) {
    const { readTable } = await import("../table/read.js");
    return yield* readTable(definition, text, options, changes, (reading) =>
      frameMaker?.followTable(reading),
    );
  }
  yield* readJson(text, options.path, (reader) => {
    frameMaker?.followJson(reader);
    options.bookmark?.followJson(reader);
  });
}
