import { PilError, type Bytes, type StreamOf } from "@pilpack/core";
import { checkOptions, ChunkQueue, itemsOf } from "@pilpack/core/scan";
import type { PacLimits } from "@pilpack/pac";
import { checkEnvelope, LIMIT_RULES, storedLength, WRAPPER_BYTES } from "@pilpack/pac/scan";
import { inflate } from "./inflate.js";

/** Where a PAC stands in a file or stream. */
export interface PacPlace {
  /** Its number, from 0. */
  readonly index: number;
  /** The byte that it starts at. */
  readonly offset: number;
}

/** One PAC out of a file or stream. */
export interface SplitPac extends PacPlace {
  /** The plain PAC, in a buffer of its own. */
  readonly pac: Uint8Array;
  /** How many bytes it takes in the stream. */
  readonly storedLength: number;
  readonly compressed: boolean;
}

/** An error from inside a PAC, with its place in the stream. Any other exception stays as it is. */
export function placeIn(
  { index, offset, compressed }: PacPlace & { compressed?: boolean },
  error: unknown,
): unknown {
  if (!(error instanceof PilError)) return error;
  if (!compressed || !error.offset)
    return error.at({ pac: index, offset: offset + (error.offset ?? 0) });
  // A byte inside the gzip member has no place in the stream, so point to the wrapper.
  const { kind, code, detail, field, record, problems } = error;
  const inside = `${detail}, at byte ${error.offset} once inflated`;
  return new PilError(kind, code, inside, { pac: index, record, field, offset, problems });
}

/** A stream of PACs, which is read only as far as it is asked to be. */
export class PacInput {
  readonly queue = new ChunkQueue();
  /** The number of the PAC at the head of the queue. */
  index: number;
  readonly limits: PacLimits;
  readonly #chunks: AsyncGenerator<Bytes, void>;
  #ended = false;

  constructor(chunks: StreamOf<Bytes>, { maxPacBytes }: PacLimits, start?: PacPlace) {
    const items = itemsOf(chunks);
    this.#chunks = (async function* () {
      yield* items;
    })();
    this.limits = { maxPacBytes };
    this.index = start?.index ?? 0;
    this.queue.offset = start?.offset ?? 0;
  }

  /** Reads on until the queue has `length` bytes or the stream ends, and says whether it has. */
  async has(length: number): Promise<boolean> {
    while (this.queue.length < length && !this.#ended) {
      const next = await this.#chunks.next();
      if (next.done) this.#ended = true;
      else this.queue.push(next.value);
    }
    return this.queue.length >= length;
  }

  /** The PAC at the head of the queue, inflated. It stays there. */
  async peek(): Promise<SplitPac> {
    const { queue, index, limits } = this;
    const { offset } = queue;
    const inPlace = <T>(read: () => T): T => {
      try {
        return read();
      } catch (error) {
        throw placeIn({ index, offset }, error);
      }
    };
    await this.has(WRAPPER_BYTES);
    const length = inPlace(() => storedLength(queue.bytes, limits));
    await this.has(length);
    return inPlace(() => {
      const stored = queue.bytes.subarray(0, length);
      const compressed = checkEnvelope(stored, limits);
      const pac = compressed ? inflate(stored, limits) : stored.slice();
      return { pac, index, offset, storedLength: length, compressed };
    });
  }

  /** Moves past the PAC that `peek` gave. */
  pass({ storedLength: length }: SplitPac): void {
    this.queue.drop(length);
    this.index++;
  }

  /** Cancels the stream, unless it has ended. */
  async close(): Promise<void> {
    await this.#chunks.return();
  }
}

/** The PACs that lie end to end in a stream, plain and compressed mixed, each one inflated. */
export async function* splitPacs(
  chunks: StreamOf<Bytes>,
  options?: PacLimits,
): AsyncGenerator<SplitPac, void> {
  const input = new PacInput(chunks, checkOptions(options, LIMIT_RULES));
  try {
    while (await input.has(1)) {
      const split = await input.peek();
      input.pass(split);
      yield split;
    }
  } finally {
    await input.close();
  }
}
