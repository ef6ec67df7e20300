/** The records that one chunk of a file completed, and the line on which each starts. */
export interface Batch<Item> {
  items: Item[];
  lines: number[];
}

/** Told of a bad record. If it returns, reading goes on with the next one. */
export type OnBadRecord = (error: unknown) => void;

/** Stops at the first bad record. */
export const stop: OnBadRecord = (error) => {
  throw error;
};

/** Something that is fed chunks, and delivers items as they are completed. */
export interface Reader<Chunk> {
  push: (chunk: Chunk) => void;
  end?: () => void;
}

/** Feeds a reader. What it delivers before it throws is passed on before the error is. */
export async function* inBatches<Chunk, Item>(
  chunks: AsyncIterable<Chunk>,
  createReader: (deliver: (item: Item, line: number) => void) => Reader<Chunk>,
): AsyncGenerator<Batch<Item>> {
  let batch: Batch<Item> = { items: [], lines: [] };
  const reader = createReader((item, line) => {
    batch.items.push(item);
    batch.lines.push(line);
  });
  function* run(step: () => void): Generator<Batch<Item>> {
    try {
      step();
    } finally {
      if (batch.items.length > 0) yield batch;
      batch = { items: [], lines: [] };
    }
  }
  for await (const chunk of chunks) yield* run(() => reader.push(chunk));
  yield* run(() => reader.end?.());
}
