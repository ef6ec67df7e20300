/** One entrant of a race. */
export interface Contender<Result = unknown> {
  name: string;
  /** Does the work once. A promise is awaited. */
  run: () => Result | Promise<Result>;
  /** Throws unless the result is right. */
  check: (result: Result) => void;
  /** Contenders of one league stop being timed once they are far behind its leader. */
  league?: string;
}

/** How long a race lasts. */
export interface Pace {
  /** Untimed work that lets the compiler settle, in milliseconds for each contender. */
  warmUp: number;
  /** The shortest sample, in milliseconds. */
  sample: number;
  rounds: number;
  /** Whoever is this many times slower than its league's leader sits a round out. 2 by default. */
  farBehind?: number;
}

const WARM_UP_PASSES = 3;

interface Lane {
  contender: Contender;
  /** The latest timed samples. */
  samples: number[];
  /** The best sample of all, so that one interruption cannot put a contender out. */
  best: number;
}

/**
 * Checks every contender, then times them in turns so that a slow spell of the machine falls on
 * all alike. Gives each one's median time for a run, in nanoseconds.
 */
export async function race<Result>(
  contenders: Contender<Result>[],
  pace: Pace = { warmUp: 30, sample: 10, rounds: 5 },
): Promise<Record<string, number>> {
  const lanes = contenders.map((contender): Lane => ({
    contender: contender as Contender,
    samples: [],
    best: Infinity,
  }));
  for (const { contender } of lanes) await check(contender);
  // In passes, so that the optimising compiler works on one contender while the next one runs.
  for (let pass = 0; pass < WARM_UP_PASSES && pace.warmUp > 0; pass++) {
    for (const lane of lanes) await sample(lane, pace.warmUp / WARM_UP_PASSES);
  }

  let running = lanes;
  for (let round = 0; round < pace.rounds || isSettling(running, round, pace); round++) {
    // Each round starts one lane later, so nobody always inherits the same neighbour's garbage.
    for (let turn = 0; turn < running.length; turn++) {
      const lane = running[(round + turn) % running.length]!;
      const time = await sample(lane, pace.sample);
      lane.samples = [...lane.samples, time].slice(-pace.rounds);
    }
    running = lanes.filter((lane) => !isFarBehind(lane, lanes, pace));
  }
  return Object.fromEntries(lanes.map((lane) => [lane.contender.name, median(lane.samples)]));
}

/** The middle value, or the lower of the middle two. */
export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[(values.length - 1) >> 1]!;
}

async function check(contender: Contender): Promise<void> {
  try {
    contender.check(await contender.run());
  } catch (cause) {
    throw new Error(`${contender.name} failed its check: ${String(cause)}`, { cause });
  }
}

async function sample(lane: Lane, milliseconds: number): Promise<number> {
  const start = performance.now();
  let runs = 0;
  let elapsed: number;
  do {
    const result = lane.contender.run();
    if (result instanceof Promise) await result;
    runs++;
    elapsed = performance.now() - start;
  } while (elapsed < milliseconds);
  const time = (elapsed * 1e6) / runs;
  lane.best = Math.min(lane.best, time);
  return time;
}

/** A race goes on, to twice its length at most, while anyone's code is still getting faster. */
function isSettling(lanes: Lane[], round: number, pace: Pace): boolean {
  const isImproving = ({ samples }: Lane): boolean => samples.at(-1)! < 0.7 * median(samples);
  return pace.warmUp > 0 && round < 2 * pace.rounds && lanes.some(isImproving);
}

function isFarBehind({ contender, best }: Lane, lanes: Lane[], { farBehind = 2 }: Pace): boolean {
  if (contender.league === undefined) return false;
  const rivals = lanes.filter((lane) => lane.contender.league === contender.league);
  return best > farBehind * Math.min(...rivals.map((lane) => median(lane.samples)));
}
