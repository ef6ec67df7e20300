/** Reads chunks until `isEnough` says so, and returns them with a stream that starts over. */
export async function peek<Chunk>(
  source: AsyncIterable<Chunk> | Iterable<Chunk>,
  isEnough: (head: Chunk[]) => boolean,
): Promise<{ head: Chunk[]; isWhole: boolean; all: AsyncIterable<Chunk> }> {
  const rest = (async function* () {
    yield* source;
  })();
  const head: Chunk[] = [];
  let isWhole = false;
  while (!isWhole && !isEnough(head)) {
    const next = await rest.next();
    if (next.done) isWhole = true;
    else head.push(next.value);
  }
  async function* all(): AsyncGenerator<Chunk> {
    try {
      yield* head;
      yield* rest;
    } finally {
      // Lets go of stdin when the reader stops inside the head.
      await rest.return();
    }
  }
  return { head, isWhole, all: all() };
}
