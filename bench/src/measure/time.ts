/** One way to do the work that is being timed. */
export interface Contender<Result = unknown> {
  name: string;
  /** Does the work once. A promise is awaited. */
  run: () => Result | Promise<Result>;
  /** Throws unless the result is right. */
  check: (result: Result) => void | Promise<void>;
  /** Only the fastest peer matters, so one that is far behind another is timed no further. */
  isPeer?: boolean;
}

export interface Pace {
  /** The shortest sample, in milliseconds. */
  sample: number;
  /** Rounds that let the compiler settle, and do not count. */
  warmUps: number;
  rounds: number;
}

const FAR_BEHIND = 1.5;

/**
 * Checks every contender, then times them in turns, so that a slow spell of the machine falls on
 * all alike. Gives each one's samples by its name, in nanoseconds for a run.
 */
export async function timeInTurns<Result>(
  contenders: Contender<Result>[],
  { sample, warmUps, rounds }: Pace,
): Promise<Record<string, number[]>> {
  for (const { name, run, check } of contenders) {
    try {
      await check(await run());
    } catch (cause) {
      throw new Error(`${name} failed its check: ${String(cause)}`, { cause });
    }
  }
  const all = contenders.map((contender) => ({ ...contender, samples: [] as number[] }));
  let running = all;
  for (let round = 0; round < warmUps + rounds; round++) {
    // Each round starts one later, so nobody always inherits the same neighbour's garbage.
    for (let turn = 0; turn < running.length; turn++) {
      const { run, samples } = running[(round + turn) % running.length]!;
      samples.push(await timeFor(sample, run));
    }
    if (round < warmUps) continue;
    // A peer is judged by its best sample, so that one interruption cannot put it out.
    const peers = running.filter(({ isPeer }) => isPeer);
    const leader = Math.min(...peers.map(({ samples }) => median(samples.slice(warmUps))));
    running = running.filter(
      (one) => !one.isPeer || Math.min(...one.samples) <= FAR_BEHIND * leader,
    );
  }
  return Object.fromEntries(all.map(({ name, samples }) => [name, samples.slice(warmUps)]));
}

/** The middle value, or the lower of the middle two. */
export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[(values.length - 1) >> 1]!;
}

export function geometricMean(values: number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

async function timeFor(milliseconds: number, run: () => unknown): Promise<number> {
  const start = performance.now();
  for (let runs = 1; ; runs++) {
    const result = run();
    if (result instanceof Promise) await result;
    const elapsed = performance.now() - start;
    if (elapsed >= milliseconds) return (elapsed * 1e6) / runs;
  }
}
