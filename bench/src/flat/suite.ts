import { byteSize, count, duration, figure } from "../format.js";
import { inNode } from "../runtimes/node.js";
import type { Findings, Options, Verdict } from "../suite.js";
import { JOBS, type Cost } from "./jobs.js";

const JOBS_MODULE = new URL("jobs.js", import.meta.url);

/** A cost for each record is flat if it rises by no more than this. */
const FLAT = 1.25;

/** Whether time and memory for each record hold as the input grows a hundredfold. */
export async function run({ quick }: Options): Promise<Findings> {
  const lengths = quick ? [1e5, 1e6] : [1e5, 1e6, 1e7];
  const rows = [];
  const verdicts = [];
  for (const job of Object.keys(JOBS)) {
    const costs = [];
    for (const length of lengths) costs.push(await inNode<Cost>(JOBS_MODULE, { job, length }));
    rows.push([
      job,
      ...costs.map((cost) => `${duration(cost.nanosecondsPerRecord)}, ${byteSize(cost.growth)}`),
    ]);
    verdicts.push(verdict(job, costs, lengths));
  }
  const table = {
    title: "Long inputs",
    note: "Records of `flights-20k` written and read back in a new Node process: the time for each record, and how far the peak of resident memory rose in all.",
    header: ["Job", ...lengths.map(count)],
    rows,
  };
  return { tables: [table], verdicts };
}

function verdict(job: string, costs: Cost[], lengths: number[]): Verdict {
  const [first, last, shortest, longest] = [costs[0]!, costs.at(-1)!, lengths[0]!, lengths.at(-1)!];
  const time = last.nanosecondsPerRecord / first.nanosecondsPerRecord;
  const memory = last.growth / longest / (first.growth / shortest);
  return {
    work: `${job}: cost for each of ${count(longest)} records over that for ${count(shortest)} (node)`,
    target: `at most ${FLAT}×`,
    measured: `time ${figure(time)}×, memory ${figure(memory)}×`,
    met: time <= FLAT && memory <= FLAT,
  };
}
