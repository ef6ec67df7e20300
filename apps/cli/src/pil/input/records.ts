import { type AnyRecord, type Definition, PilError } from "@pilpack/core";
import { recordFromJson } from "@pilpack/core/json";
import { faultOnLine } from "../faults.js";
import { stop } from "./batch.js";
import { openText, type ReadOptions, readObjects } from "./objects.js";
import type { Source } from "./source.js";

/** Runs a file's records through a stream encoder, and names the line of any that it refuses. */
export async function* encodeRecords(
  definition: Definition,
  source: Source,
  options: ReadOptions,
  encode: (records: AsyncIterable<AnyRecord[]>) => AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  const objects = readObjects(definition, await openText(source, options), stop);

  // An encoder finishes one batch before it asks for the next, so only these lines are needed.
  let lines: number[] = [];
  let recordsBefore = 0;
  async function* records(): AsyncGenerator<AnyRecord[]> {
    for await (const batch of objects) {
      recordsBefore += lines.length;
      lines = batch.lines;
      const converted: AnyRecord[] = [];
      try {
        for (const object of batch.items) converted.push(recordFromJson(definition, object));
      } catch (error) {
        throw faultOnLine(error, lines[converted.length]);
      } finally {
        // The records before a bad one go first: the encoder may find an earlier fault.
        yield converted;
      }
    }
  }
  try {
    yield* encode(records());
  } catch (error) {
    if (!(error instanceof PilError) || error.record === undefined) throw error;
    throw faultOnLine(error, lines[error.record - recordsBefore]);
  }
}
