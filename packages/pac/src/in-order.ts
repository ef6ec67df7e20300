/**
 * The results of some tasks in their order, with up to `most` under way. A result is given as soon
 * as it is ready, even while the source is silent, and all are given before the source's failure.
 */
export async function* inOrder<Item, Result>(
  items: AsyncIterable<Item> | Iterable<Item>,
  most: number,
  start: (item: Item) => Promise<Result>,
): AsyncGenerator<Result, void> {
  const source = (async function* () {
    for await (const item of items) {
      const task = start(item);
      // Its failure is thrown in its turn, or not at all if the caller has left by then.
      task.catch(Boolean);
      // In a list, so that the generator does not wait for it.
      yield [task] as const;
    }
  })();
  const tasks: Promise<Result>[] = [];
  let next: Promise<IteratorResult<readonly [Promise<Result>], void> | undefined> | undefined;
  let failure: { error: unknown } | undefined;
  try {
    for (;;) {
      next ??= source.next().catch((error: unknown) => void (failure = { error }));
      const isFirstDone = tasks[0]?.then(() => true as const);
      const step = await Promise.race(isFirstDone ? [isFirstDone, next] : [next]);
      if (step !== true) {
        next = undefined;
        if (!step || step.done) break;
        tasks.push(step.value[0]);
      }
      if (step === true || tasks.length >= most) yield await tasks.shift()!;
    }
    for (const task of tasks) yield await task;
    if (failure) throw failure.error;
  } finally {
    // A silent source closes only once it has answered, which must not hold up our caller.
    const closed = source.return();
    if (next) closed.catch(Boolean);
    else await closed;
  }
}
