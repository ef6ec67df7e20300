import type { Span } from "../errors.js";

/** The first chunks of a stream, and the others. */
export interface Peeked<Chunk> {
  head: Chunk[];
  isWhole: boolean;
  /** The stream again, with `start` in place of its head. */
  resume: (start?: Chunk[]) => AsyncGenerator<Chunk, void>;
  /** Lets go of the stream, for a reader that will not resume it. */
  close: () => Promise<unknown>;
}

/** Reads chunks until `isEnough` says so. */
export async function peek<Chunk>(
  stream: AsyncGenerator<Chunk, void>,
  isEnough: (head: Chunk[]) => boolean,
): Promise<Peeked<Chunk>> {
  const head: Chunk[] = [];
  let isWhole = false;
  while (!isWhole && !isEnough(head)) {
    const next = await stream.next();
    if (next.done) isWhole = true;
    else head.push(next.value);
  }
  const close = (): Promise<unknown> => stream.return();
  async function* resume(start = head): AsyncGenerator<Chunk, void> {
    try {
      yield* start;
      yield* stream;
    } finally {
      await close();
    }
  }
  return { head, isWhole, resume, close };
}

/** The records that one chunk of a file completed, and the line on which each starts. */
export interface Batch<Item> {
  items: Item[];
  lines: number[];
  /** Whether they are a table's, with a key for each leaf. */
  areRows?: boolean;
  /** In a table, where an item has its cell for a field. */
  spanOf?: (index: number, field: string) => Span | undefined;
}

/** Something that is fed chunks, and delivers items as they are completed. */
export interface Reader<Chunk> {
  push: (chunk: Chunk) => void;
  end: () => void;
}

/**
 * Feeds a reader, and gives a batch for each chunk, even an empty one. What it delivers before it
 * throws is passed on before the error is.
 */
export async function* inBatches<Chunk, Item>(
  chunks: AsyncIterable<Chunk> | Iterable<Chunk>,
  createReader: (deliver: (item: Item, line: number) => void) => Reader<Chunk>,
): AsyncGenerator<Batch<Item>, void> {
  let batch: Batch<Item> = { items: [], lines: [] };
  const reader = createReader((item, line) => {
    batch.items.push(item);
    batch.lines.push(line);
  });
  function* run(step: () => void): Generator<Batch<Item>> {
    try {
      step();
    } finally {
      yield batch;
      batch = { items: [], lines: [] };
    }
  }
  for await (const chunk of chunks) yield* run(() => reader.push(chunk));
  yield* run(() => reader.end());
}
