/** What stands in for an item when none came in time. */
export const LATE = Symbol("late");

/** Timers wrap round past this many milliseconds. */
const LONGEST_TIMER = 2 ** 31 - 1;

/** The items of a stream, with `LATE` whenever the clock passes `deadline()` before the next. */
export async function* withDeadline<T>(
  items: AsyncIterable<T> | Iterable<T>,
  deadline: () => number,
): AsyncGenerator<T | typeof LATE, void> {
  const iterator = (async function* () {
    yield* items;
  })();
  let awaited: Promise<IteratorResult<T>> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let timerEnd = Infinity;
  let wake: (late: typeof LATE) => void;
  try {
    for (;;) {
      const end = deadline();
      const left = end - performance.now();
      if (end !== timerEnd) {
        clearTimeout(timer);
        if (end < Infinity) timer = setTimeout(() => wake(LATE), Math.min(left, LONGEST_TIMER));
        timerEnd = end;
      }
      // Promise.race would keep every item alive for as long as the timer runs.
      const next = await new Promise<IteratorResult<T> | typeof LATE>((resolve, reject) => {
        wake = resolve;
        if (left <= 0) resolve(LATE);
        else (awaited ??= iterator.next()).then(resolve, reject);
      });
      if (next !== LATE) awaited = undefined;
      if (next !== LATE && next.done) return;
      yield next === LATE ? LATE : next.value;
    }
  } finally {
    clearTimeout(timer);
    // A silent source closes only once it has answered, which must not hold up our caller.
    const closed = iterator.return();
    if (awaited) closed.catch(Boolean);
    else await closed;
  }
}
