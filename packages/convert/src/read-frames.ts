import { type Definition, encodeStream, PilError } from "@pilpack/core";
import { checkOptions } from "@pilpack/core/scan";
import type { ByteSource } from "./file/chunks.js";
import { Framer } from "./generated/read/framer.js";
import { checkDefinition, READ_RULES, type ReadOptions } from "./options.js";
import { readObjects } from "./read.js";
import { type Records, recordsOf, refuseRecord } from "./records.js";
import { Roundings } from "./roundings.js";

/**
 * Streams a JSON, JSON Lines, CSV or TSV file as chunks of whole frames, for `packFrameStream`. It
 * gives what encoding `readRecords` gives, several times as fast, as it builds no ordinary record.
 */
export function readFrames<Read, Write>(
  definition: Definition<Read, Write>,
  source: ByteSource,
  given?: ReadOptions,
): AsyncGenerator<Uint8Array, void> {
  checkDefinition(definition);
  return framesOf(definition as unknown as Definition, source, checkOptions(given, READ_RULES));
}

async function* framesOf(
  definition: Definition,
  source: ByteSource,
  options: ReadOptions,
): AsyncGenerator<Uint8Array, void> {
  const roundings = new Roundings(definition);
  const framer = new Framer(definition, roundings);
  const objects = readObjects(definition, source, options, framer);
  const records = recordsOf(definition, objects, options, roundings);
  let count = 0;
  try {
    for await (const batch of records) {
      // These were taken before the general reader was given the text of this batch.
      yield* framer.frames.splice(0);
      if (batch.length > 0) yield* encodeBatch(definition, batch, count, records, options);
      count += batch.length;
    }
  } catch (error) {
    yield* framer.frames.splice(0);
    throw error;
  }
}

async function* encodeBatch(
  definition: Definition,
  batch: object[],
  recordsBefore: number,
  { locate }: Records,
  options: ReadOptions,
): AsyncGenerator<Uint8Array, void> {
  for (let from = 0; from < batch.length; from++) {
    try {
      return yield* encodeStream(definition, batch.slice(from));
    } catch (error) {
      if (!(error instanceof PilError)) throw error;
      from += error.record!;
      refuseRecord(locate(error, recordsBefore + from), options);
    }
  }
}
