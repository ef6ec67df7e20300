import type { Dataset } from "../data/dataset.js";
import { parseData } from "../data/datasets.js";
import { median, timeInTurns, type Contender } from "../measure/time.js";
import { AVSC } from "../peers/avsc.js";
import { TARGET, type Codec } from "../peers/codec.js";
import { PROTOBUFJS } from "../peers/protobufjs.js";
import { SCHEMALESS } from "../peers/schemaless.js";
import { CALLS, type Call, type CallName, type Job } from "./calls.js";

/** What one process or page is asked to time. */
export interface Request {
  data: string;
  text: string;
  cells: { call: CallName; batch: number }[];
  /** For each build of ours, by its name, the module that `pilpack.ts` became. */
  builds: Record<string, string>;
  noCodegen: boolean;
  quick: boolean;
}

export const PEERS = [AVSC, ...PROTOBUFJS, ...SCHEMALESS];

/** Small calls rotate over this many records, so that no branch predictor learns them. */
const ROTATION = 1000;

/** Each contender's median time for a record, in nanoseconds. */
export type Times = Record<string, number>;

export async function timeCalls(request: Request): Promise<Times[]> {
  const { data, text, cells, builds, noCodegen, quick } = request;
  if (canGenerateCode() === noCodegen) throw new Error("Code generation is not as was asked.");
  const dataset = parseData(data, text);
  const codecs: Record<string, Codec | undefined> = {};
  for (const [name, module] of Object.entries(builds)) {
    codecs[name] = ((await import(module)) as typeof import("./pilpack.js")).codecFor(
      dataset,
      TARGET,
    );
  }
  for (const { name, needsCodegen, codecFor } of PEERS) {
    if (!(noCodegen && needsCodegen)) codecs[name] = codecFor(dataset);
  }

  const results: Times[] = [];
  for (const { call, batch } of cells) {
    const smaller = results.findLast((_, at) => cells[at]!.call === call);
    const contenders = Object.entries(codecs).flatMap(([name, codec]) => {
      const isPeer = !(name in builds);
      if (!codec || (isPeer && smaller && !cameClose(name, smaller))) return [];
      return { name, isPeer, ...work(CALLS[call], codec, dataset, batch) };
    });
    // A sample of a large batch spans several calls, or it would show whom the collector fell on.
    const pace = batch > ROTATION ? { sample: 25, warmUps: 1 } : { sample: 4, warmUps: 7 };
    const samples = await timeInTurns(contenders, { ...pace, rounds: quick ? 3 : 5 });
    const records = batch * Math.ceil(ROTATION / batch);
    const medians = Object.entries(samples).map(([name, times]) => [name, median(times) / records]);
    results.push(Object.fromEntries(medians) as Times);
  }
  return results;
}

/** Whether a peer was near enough to the best one on a smaller batch to be worth a larger. */
function cameClose(peer: string, times: Times): boolean {
  const best = Math.min(...PEERS.map(({ name }) => times[name] ?? Infinity));
  return (times[peer] ?? Infinity) <= 1.6 * best;
}

/** One codec's run of a call, over as many batches as make up the rotation. */
function work(
  call: Call,
  codec: Codec,
  { fields, records }: Dataset,
  batch: number,
): Pick<Contender, "run" | "check"> {
  // A partial read takes the last number, so that nobody gains by stopping early.
  const field = fields.findLast(({ type }) => /^([IU](8|16|32)|F64)$/.test(type)) ?? fields[0]!;
  const jobOf = call.jobsOf(codec, field.name);
  const jobs = Array.from({ length: Math.ceil(ROTATION / batch) }, (_, at) => {
    // A stride spreads the batches over the whole file, which may be sorted.
    const start = at * batch * 197;
    return jobOf(
      Array.from({ length: batch }, (_, row) => records[(start + row) % records.length]!),
    );
  });
  return {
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
