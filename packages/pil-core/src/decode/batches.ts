import { PilError } from "../errors/pil-error.js";
import type { Entries } from "../record/objects.js";
import type { Decoder, Progress } from "./decoder.js";
import type { Inherited } from "./record.js";

/** The records of every whole frame, in batches of about `bytes`, each under its own budget. */
export function* decodeBatches(
  decoder: Decoder,
  input: Uint8Array,
  progress: Progress,
  bytes: number,
  inherited?: Inherited,
): Generator<Entries[], void> {
  while (progress.at < input.length && progress.needed === 0) {
    const records: Entries[] = [];
    const stop = Math.min(progress.at + bytes, input.length);
    try {
      decoder.append(records, input, progress, stop, inherited);
    } catch (error) {
      // The good frames go first. The next batch starts at the bad one, with a fresh budget.
      if (records.length === 0 || !(error instanceof PilError)) throw error;
    }
    if (records.length > 0) yield records;
  }
}
