import { type AnyRecord, PilError } from "@pilpack/core";
import { type JsonObject, recordFromJson } from "@pilpack/core/json";
import { treeOf } from "@pilpack/core/nesting";
import { nestedRowReader } from "../table/leaves.js";
import { ConvertError, type Place, placed } from "../../errors.js";
import type { AnyDefinition, ReadOptions } from "../../options.js";
import type { Changes } from "../../fit/changes.js";
import type { Batch } from "../../file/streams.js";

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

/** Turns objects of the JSON form into records. A `fast` reader may have read others between them. */
export function recordsOf(
  definition: AnyDefinition,
  objects: AsyncIterable<Batch<JsonObject>> | Iterable<Batch<JsonObject>>,
  options: ReadOptions,
  changes?: Changes,
  fast = { count: 0 },
): Records<AnyRecord> {
  // An encoder finishes one batch before it asks for the next, so only the latest is needed.
  let batch: Batch<JsonObject> = { items: [], lines: [] };
  /** Which of its items each record was made from. */
  let origins: number[] = [];
  let recordsBefore = 0;

  const readObject = (object: JsonObject, line: number): AnyRecord => {
    const record = recordFromJson(definition, object);
    changes?.see(object, record, line);
    return record;
  };
  const readRow = treeOf(definition) ? nestedRowReader(definition, changes) : readObject;

  function placeOf(error: unknown, origin: number, record: number): Place {
    const { field } = Object(error) as Place;
    const span = field === undefined ? undefined : batch.spanOf?.(origin, field);
    return { line: batch.lines[origin], span, record: fast.count + record };
  }

  async function* batches(): AsyncGenerator<AnyRecord[], void> {
    for await (batch of objects) {
      recordsBefore += origins.length;
      origins = [];
      const records: AnyRecord[] = [];
      try {
        batch.items.forEach((object, index) => {
          try {
            const read = batch.areRows ? readRow : readObject;
            records.push(read(object, batch.lines[index]!));
            origins.push(index);
          } catch (error) {
            refuseRecord(
              placed(error, placeOf(error, index, recordsBefore + records.length)),
              options,
            );
          }
        });
      } finally {
        // The records before a bad one go first: the encoder may find an earlier fault.
        yield records;
      }
    }
    for (const note of changes?.notes() ?? []) options.onNote?.(note);
  }

  const iterator = batches();
  return {
    [Symbol.asyncIterator]: () => iterator,
    locate(error, given) {
      if (!(error instanceof PilError)) return error;
      const record = given ?? error.record ?? -1;
      const origin = origins[record - recordsBefore];
      return origin === undefined ? error : placed(error, placeOf(error, origin, record));
    },
  };
}
