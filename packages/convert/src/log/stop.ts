/** After the signal, a source gets so many ticks to hand over what it has read ahead, up to so many bytes. */
const GRACE = { ticks: 10, tickMs: 20, bytes: 2 ** 20 };

/** The chunks of a source that may be silent for ever, until just after `stop` is aborted. */
export async function* untilStopped(
  source: AsyncIterable<Uint8Array>,
  stop: AbortSignal,
): AsyncGenerator<Uint8Array, void> {
  const chunks = source[Symbol.asyncIterator]();
  let [ticks, bytes] = [0, 0];
  let timer: ReturnType<typeof setInterval> | undefined;
  /** Ends the wait for a chunk, while there is one. */
  let giveUp: (() => void) | undefined;
  const countDown = (): void => {
    timer = setInterval(() => giveUp && ++ticks >= GRACE.ticks && giveUp(), GRACE.tickMs);
  };
  if (stop.aborted) countDown();
  else stop.addEventListener("abort", countDown);
  try {
    while (bytes < GRACE.bytes) {
      const next = await new Promise<IteratorResult<Uint8Array>>((resolve, reject) => {
        giveUp = () => resolve({ done: true, value: undefined });
        chunks.next().then(resolve, reject);
      });
      giveUp = undefined;
      if (next.done) return;
      if (stop.aborted) bytes += next.value.length;
      yield next.value;
    }
  } finally {
    clearInterval(timer);
    stop.removeEventListener("abort", countDown);
    chunks.return?.().catch(Boolean);
  }
}

/** The same chunks, and then the reason of `stop` if that has ended them. */
export async function* failingIfStopped(
  chunks: AsyncIterable<Uint8Array>,
  stop: AbortSignal,
): AsyncGenerator<Uint8Array, void> {
  yield* chunks;
  stop.throwIfAborted();
}
