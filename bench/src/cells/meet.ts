import { definitionOf } from "../ours.js";
import { PEERS } from "../peers/index.js";
import { race, type Contender, type Pace } from "../race.js";
import { shapeNamed } from "../shapes/index.js";
import { take, type Dataset, type Fetch, type Row, type Shape } from "../shapes/shape.js";
import { selects, type Options } from "../suite.js";
import { BASELINE, type Cell, type Entrant, type Heat, type Job } from "./heat.js";
import { HEATS } from "./heats.js";
import { leagueOf, libraryOf } from "./leagues.js";

/** What one process or page is asked to measure. */
export interface Plan extends Pick<Options, "quick" | "oursOnly" | "calls" | "sizes"> {
  runtime: string;
  codegen: boolean;
  shape: string;
}

/** Small calls rotate over this many records, so that no branch predictor learns them. */
const ROTATION = 1000;

/** A set-up this many times slower than the best peer one size down sits out the large size. */
const OUT_OF_REACH = 1.6;

/** A contender's entrant for each dataset of the shape. */
type Entry = [name: string, entrants: (Entrant | undefined)[]];

/** Runs every selected heat on one shape. */
export async function perform(plan: Plan, fetch: Fetch): Promise<Cell[]> {
  if (canGenerateCode() !== plan.codegen) throw new Error(`${plan.runtime} is set up wrongly.`);
  const shape = shapeNamed(plan.shape);
  const datasets = await shape.load(fetch);
  const definitions = datasets.map(definitionOf);
  const peers = PEERS.filter((peer) => !plan.oursOnly && (plan.codegen || !peer.needsCodegen)).map(
    (peer) => ({ name: peer.name, codecs: datasets.map((dataset) => peer.codecFor(dataset)) }),
  );

  const rivalsIn = ({ baseline, peers: ways = {} }: Heat): Entry[] =>
    baseline
      ? [[BASELINE, definitions.map(baseline)]]
      : Object.entries(ways)
          .flatMap(([suffix, way]) =>
            peers.map(({ name, codecs }): Entry => [
              name + suffix,
              codecs.map((codec) => codec && way(codec)),
            ]),
          )
          .filter(([, entrants]) => entrants.every(Boolean));

  const cells: Cell[] = [];
  const lastTimes = new Map<Heat, Record<string, number>>();
  for (const { heat, size } of programme(plan, shape)) {
    const calls = Object.keys(heat.ours).filter((call) => selects(plan.calls, call));
    const ours = calls.map((call): Entry => [call, definitions.map(heat.ours[call]!)]);
    const earlier = isLarge(shape, size) ? lastTimes.get(heat) : undefined;
    const rivals = rivalsIn(heat).filter(([name]) => isInReach(name, shape, earlier));

    const batches = batchesOf(datasets, size, heat.rotation ?? rotationOf(shape));
    const records = batches.reduce((sum, batch) => sum + batch.records.length, 0);
    const times = await race(
      [
        ...ours.map((entry) => contender(entry, batches)),
        ...rivals.map((entry) => ({
          ...contender(entry, batches),
          league: leagueOf(entry[0], shape.kind),
        })),
      ],
      paceOf(plan, earlier !== undefined),
    );
    const peerTimes = Object.fromEntries(rivals.map(([name]) => [name, times[name]! / records]));
    lastTimes.set(heat, peerTimes);
    for (const call of calls) {
      const place = { runtime: plan.runtime, shape: shape.name, call, size };
      cells.push({ ...place, ours: times[call]! / records, peers: peerTimes });
    }
  }
  return cells;
}

/** Smallest first: a large call teaches the collector habits that would slow the small ones. */
function programme(plan: Plan, shape: Shape): { heat: Heat; size: number }[] {
  return HEATS.filter((heat) => heat.runsOn(shape))
    .filter((heat) => Object.keys(heat.ours).some((call) => selects(plan.calls, call)))
    .flatMap((heat) => heat.sizes.map((size) => ({ heat, size })))
    .filter(({ size }) => selects(plan.sizes, size) && (shape.kind !== "huge" || size <= 100))
    .sort((a, b) => a.size - b.size);
}

/** Whether one call is long enough to be a sample. */
function isLarge(shape: Shape, size: number): boolean {
  return size >= (shape.kind === "huge" ? 100 : 10_000);
}

/** Whether a set-up was its library's best one size down, and not far from the best of all. */
function isInReach(name: string, shape: Shape, earlier?: Record<string, number>): boolean {
  if (!earlier) return true;
  const league = Object.keys(earlier).filter(
    (other) => leagueOf(other, shape.kind) === leagueOf(name, shape.kind),
  );
  const library = league.filter((other) => libraryOf(other) === libraryOf(name));
  const best = (names: string[]): number => Math.min(...names.map((other) => earlier[other]!));
  // Huge values are copied at one speed by all, so only the leader goes on.
  const reach = shape.kind === "huge" ? 1 : OUT_OF_REACH;
  return earlier[name] === best(library) && earlier[name] <= reach * best(league);
}

function paceOf({ quick }: Plan, isLongAndWarm: boolean): Pace {
  // A sample spans several calls where it can, or it would show only whom the collector fell on.
  if (isLongAndWarm) return { warmUp: 0, sample: quick ? 4 : 150, rounds: 3, farBehind: 1.25 };
  return { warmUp: quick ? 15 : 36, sample: quick ? 2 : 3, rounds: quick ? 3 : 5, farBehind: 1.5 };
}

function rotationOf(shape: Shape): number {
  return shape.kind === "huge" ? 4 : ROTATION;
}

interface Batch {
  dataset: number;
  records: Row[];
}

/** The inputs of one run. Several Definitions take turns, and share a large size between them. */
function batchesOf(datasets: Dataset[], size: number, rotation: number): Batch[] {
  const length = size > rotation ? size / datasets.length : size;
  const batches = Math.max(datasets.length, Math.ceil(rotation / size));
  return Array.from({ length: batches }, (_, at) => {
    const dataset = at % datasets.length;
    // A stride spreads the small batches over the whole file, which may be sorted.
    return { dataset, records: take(datasets[dataset]!, length, at * length * 197) };
  });
}

function contender([name, entrants]: Entry, batches: Batch[]): Contender {
  const jobs = batches.map(({ dataset, records }) => entrants[dataset]!(records));
  return {
    name,
    run: () => runAll(jobs),
    check(last) {
      jobs.at(-1)!.check(last as never);
      for (const { call, input, check } of jobs.slice(0, -1)) check(call(input as never) as never);
    },
  };
}

/** All contenders go through this one call site, so the compiler inlines none of them. */
function runAll(jobs: Job[]): unknown {
  let result;
  for (let at = 0; at < jobs.length; at++) {
    const { call, input } = jobs[at]!;
    result = call(input as never);
  }
  return result;
}

function canGenerateCode(): boolean {
  try {
    // eslint-disable-next-line @typescript-eslint/no-implied-eval -- whether it throws is the test
    new Function("");
    return true;
  } catch {
    return false;
  }
}
