import { type Definition, encodeStream, PilError } from "@pilpack/core";
import { checkOptions } from "@pilpack/core/scan";
import type { ByteSource } from "../../file/chunks.js";
import { FrameMaker } from "../../fast/read/frame-maker.js";
import { checkDefinition, READ_RULES, type ReadOptions, type TextOptions } from "../../options.js";
import { changesOf, readObjects } from "./read.js";
import { type Records, recordsOf, refuseRecord } from "./records.js";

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

/** The same with options that have been checked. At the end `onCount` is told how many records it read. */
export async function* framesOf(
  definition: Definition,
  source: ByteSource,
  options: TextOptions,
  onCount?: (count: number) => void,
): AsyncGenerator<Uint8Array, void> {
  const changes = changesOf(definition, options);
  const frameMaker = new FrameMaker(definition, changes);
  const objects = readObjects(definition, source, options, changes, frameMaker);
  const records = recordsOf(definition, objects, options, changes, frameMaker);
  let count = 0;
  options.bookmark?.counters.push(...changes.counts, {
    get count() {
      return count + frameMaker.count;
    },
    set count(all) {
      frameMaker.count = all - count;
    },
  });
  // Whoever reads by stretches uses the frames at once.
  const takeFrames = (): Uint8Array =>
    options.bookmark ? frameMaker.takeFrames() : frameMaker.takeFrames().slice();
  try {
    for await (const batch of records) {
      // These were taken before the general reader was given the text of this batch.
      if (frameMaker.hasFrames) yield takeFrames();
      if (batch.length > 0) yield* encodeBatch(definition, batch, count, records, options);
      count += batch.length;
    }
  } catch (error) {
    if (frameMaker.hasFrames) yield takeFrames();
    throw error;
  }
  onCount?.(count + frameMaker.count);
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
