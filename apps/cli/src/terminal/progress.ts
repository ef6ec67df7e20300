/** Work that ends sooner than this shows no bar. */
const QUIET_MS = 500;
const BAR_WIDTH = 24;

/** Runs `work` with a bar on stderr, if that is a terminal, for how much of some input is read. */
export async function withProgressBar<Result>(
  measure: () => { read: number; size: number },
  work: () => Promise<Result>,
): Promise<Result> {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === "dumb") return work();

  const start = performance.now();
  const timer = setInterval(() => {
    const elapsed = performance.now() - start;
    const { read, size } = measure();
    if (elapsed < QUIET_MS || read === 0) return;
    const line = describeProgress(read, size, elapsed);
    // The cursor rests at the start, so whatever is printed next writes over the bar.
    stderr.write(`${line.slice(0, stderr.columns - 1)}\x1b[K\r`);
  }, 100);
  try {
    return await work();
  } finally {
    clearInterval(timer);
    stderr.clearLine(0);
  }
}

/** One line of progress. A pipe has no size, so it gets the amount and the rate alone. */
function describeProgress(read: number, size: number, elapsedMs: number): string {
  const amount = `${(read / 1e6).toFixed(1)} MB, ${(read / 1e3 / elapsedMs).toFixed(0)} MB/s`;
  if (size < read) return amount;
  const bar = "█".repeat(Math.floor((read / size) * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
  const secondsLeft = Math.ceil((((size - read) / read) * elapsedMs) / 1000);
  return `${bar} ${Math.floor((read / size) * 100)}%  ${amount}, ${secondsLeft} s left`;
}
