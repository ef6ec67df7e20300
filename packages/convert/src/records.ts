import { type AnyRecord, PilError } from "@pilpack/core";
import { type JsonObject, recordFromJson } from "@pilpack/core/json";
import { ConvertError, placed } from "./errors.js";
import type { AnyDefinition, ReadOptions } from "./options.js";
import { Roundings } from "./roundings.js";
import type { Batch } from "./streams.js";

/**
 * The records of a file in batches, to be read once. They are ready for `packStream` or
 * `encodeStream`, which check that each value fits its field.
 */
export interface Records<Write = object> extends AsyncIterable<Write[]> {
  /**
   * An encoder's refusal of a record in the latest batch, as a `ConvertError` that names its line.
   * `record` counts from the file's first, and defaults to the error's own. Other errors come back
   * as they are.
   */
  locate: (error: unknown, record?: number) => unknown;
}

/** Throws a record's refusal, or hands it to the caller's `onBadRecord`. */
export function refuseRecord(error: unknown, { onBadRecord }: ReadOptions): void {
  if (!onBadRecord || !(error instanceof ConvertError)) throw error;
  onBadRecord(error);
}

/** Turns objects of the JSON form into records. */
export function recordsOf(
  definition: AnyDefinition,
  objects: AsyncIterable<Batch<JsonObject>> | Iterable<Batch<JsonObject>>,
  options: ReadOptions,
  roundings = new Roundings(definition),
): Records<AnyRecord> {
  // An encoder finishes one batch before it asks for the next, so only these lines are needed.
  let lines: number[] = [];
  let recordsBefore = 0;

  async function* batches(): AsyncGenerator<AnyRecord[], void> {
    for await (const batch of objects) {
      recordsBefore += lines.length;
      lines = [];
      const records: AnyRecord[] = [];
      try {
        for (let index = 0; index < batch.items.length; index++) {
          const line = batch.lines[index]!;
          try {
            records.push(recordFromJson(definition, batch.items[index]!));
            lines.push(line);
          } catch (error) {
            refuseRecord(placed(error, { line }), options);
          }
        }
        roundings.count(records, lines);
      } finally {
        // The records before a bad one go first: the encoder may find an earlier fault.
        yield records;
      }
    }
    for (const note of roundings.notes()) options.onNote?.(note);
  }

  const iterator = batches();
  return {
    [Symbol.asyncIterator]: () => iterator,
    locate(error, record) {
      if (!(error instanceof PilError)) return error;
      const line = lines[(record ?? error.record ?? -1) - recordsBefore];
      return line === undefined ? error : placed(error, { line });
    },
  };
}
