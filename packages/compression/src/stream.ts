import { PilError, type Bytes, type Definition, type StreamOf } from "@pilpack/core";
import { checkOptions, ChunkQueue, documentOf, itemsOf } from "@pilpack/core/scan";
import type { PacLimits, ReadOptions } from "@pilpack/pac";
import {
  checkEnvelope,
  LIMIT_RULES,
  READ_RULES,
  storedLength,
  unpackBatches,
} from "@pilpack/pac/scan";
import { inflate } from "./inflate.js";

/** One PAC out of a file or stream. */
export interface SplitPac {
  /** The plain PAC, in a buffer of its own. */
  readonly pac: Uint8Array;
  /** Its number, from 0. */
  readonly index: number;
  /** Where it starts in the stream, and how many bytes it takes there. */
  readonly offset: number;
  readonly storedLength: number;
  readonly compressed: boolean;
}

/** The PACs that lie end to end in a stream, plain and compressed mixed, each one inflated. */
export async function* splitPacs(
  chunks: StreamOf<Bytes>,
  options?: PacLimits,
): AsyncGenerator<SplitPac, void> {
  checkOptions(options, LIMIT_RULES);
  const queue = new ChunkQueue();
  let index = 0;

  function next(atEnd: boolean): SplitPac | undefined {
    const { bytes, offset } = queue;
    try {
      const length = storedLength(bytes, options);
      if (bytes.length === 0 || (bytes.length < length && !atEnd)) return undefined;
      const stored = bytes.subarray(0, length);
      const compressed = checkEnvelope(stored, options);
      const pac = compressed ? inflate(stored, options) : stored.slice();
      queue.drop(length);
      return { pac, index: index++, offset, storedLength: length, compressed };
    } catch (error) {
      if (!(error instanceof PilError)) throw error;
      throw error.at({ pac: index, offset: offset + (error.offset ?? 0) });
    }
  }

  for await (const chunk of itemsOf(chunks)) {
    queue.push(chunk);
    for (let split; (split = next(false));) yield split;
  }
  next(true);
}

/**
 * Batches of records from a stream of PACs, holding one PAC at a time. A damaged PAC gives none of
 * its records; the error comes after those of the PACs before it, with its number and offset.
 */
export async function* unpackStream<Read, Write>(
  definition: Definition<Read, Write>,
  chunks: StreamOf<Bytes>,
  options?: ReadOptions,
): AsyncGenerator<Read[], void> {
  // What is no Definition is refused even if the stream is empty.
  documentOf(definition);
  const { maxPacBytes } = checkOptions(options, READ_RULES);
  for await (const { pac, index, offset, compressed } of splitPacs(chunks, { maxPacBytes })) {
    try {
      for (const batch of unpackBatches(definition, pac, options)) yield batch;
    } catch (error) {
      if (!(error instanceof PilError)) throw error;
      if (!compressed || error.offset === undefined) {
        throw error.at({ pac: index, offset: offset + (error.offset ?? 0) });
      }
      // A byte inside the gzip member has no place in the stream, so point to the wrapper.
      const { kind, code, detail, field, record } = error;
      const inside = `${detail}, at byte ${error.offset} once inflated`;
      throw new PilError(kind, code, inside, { pac: index, record, field, offset });
    }
  }
}
