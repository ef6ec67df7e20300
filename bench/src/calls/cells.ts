import { copyFile, realpath, symlink } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readData } from "../data/datasets.js";
import { inNewBrowser } from "../measure/chromium.js";
import { inNewProcess, inTemporaryFolder } from "../measure/process.js";
import { geometricMean, median } from "../measure/time.js";
import { count, duration, times, withSpread, type Table } from "../report/format.js";
import type { Options } from "../suite.js";
import { CALLS, type CallName } from "./calls.js";
import { timeCalls, type Request, type Times } from "./time-calls.js";

/** The cells of one data set that share a process. By default, those of the headline. */
export interface Group {
  data: string;
  calls?: CallName[];
  /** Records in each call that takes many. */
  batches?: number[];
  inChromium?: boolean;
  noCodegen?: boolean;
}

/** One call on one data set. Each list has a figure from each process; above 1, we are faster. */
export interface Cell {
  data: string;
  call: string;
  nanoseconds: number[];
  peer: string;
  overPeer: number[];
  overOther: number[];
}

const HEADLINE_CALLS: CallName[] = ["encodeInto", "decode", "encodeAll", "decodeAll"];
const TIME_CALLS = new URL("time-calls.js", import.meta.url).href;
const OURS = new URL("pilpack.js", import.meta.url);

/** Times each group in several new processes, as the compiler does not decide alike each time. */
export function timeCells(groups: Group[], { quick, runs, against }: Options): Promise<Cell[]> {
  return inTemporaryFolder(async (folder) => {
    const builds = {
      ours: OURS.pathname,
      ...(against && { other: await copyOurs(against, folder) }),
    };
    const cells = [];
    for (const group of groups) {
      const { data, noCodegen = false } = group;
      const request = {
        data,
        text: readData(data),
        cells: cellsOf(group),
        builds,
        noCodegen,
        quick,
      };
      const results = [];
      for (let run = 0; run < runs; run++) results.push(await runOnce(group, request));
      if (results.includes(undefined)) continue;
      for (const [at, { call, batch }] of request.cells.entries()) {
        const size = "takesMany" in CALLS[call] ? ` of ${count(batch)}` : "";
        const name = `${call}${size}${noCodegen ? ", no codegen" : ""}`;
        cells.push({ data, call: name, ...compare(results.map((result) => result![at]!)) });
      }
    }
    return cells;
  });
}

export function cellTable(cells: Cell[]): Table {
  const hasOther = cells.some(({ overOther }) => overOther.length > 0);
  const rows = cells.map(({ data, call, nanoseconds, peer, overPeer, overOther }) => [
    ...[data, call, duration(median(nanoseconds)), peer, withSpread(overPeer, times)],
    ...(hasOther ? [withSpread(overOther, times)] : []),
  ]);
  const header = ["Data", "Call", "Our time a record", "Fastest peer", "Ratio"];
  if (hasOther) header.push("Over the other checkout");
  return { header, rows };
}

/** The mean and the worst of some cells, in a sentence. */
export function summaryOf(cells: Cell[]): string {
  const sentence = (rival: string, ratios: number[]): string =>
    `Over ${rival}: mean ${times(geometricMean(ratios))}, lowest ${times(Math.min(...ratios))}, ` +
    `slower in ${ratios.filter((ratio) => ratio < 1).length} of ${ratios.length}.`;
  const overPeer = sentence(
    "the fastest peer",
    cells.map((cell) => median(cell.overPeer)),
  );
  if (!cells[0]?.overOther.length) return overPeer;
  return `${overPeer}\n${sentence(
    "the other checkout",
    cells.map((cell) => median(cell.overOther)),
  )}`;
}

/** Smallest first: a large call teaches the collector habits that would slow the small ones. */
function cellsOf({ calls = HEADLINE_CALLS, batches = [100, 10_000] }: Group): Request["cells"] {
  if (!batches.every((batch) => Number.isInteger(batch) && batch > 0)) {
    throw new Error("A batch is a whole number of records, above zero.");
  }
  return calls
    .flatMap((call) =>
      ("takesMany" in CALLS[call] ? batches : [1]).map((batch) => ({ call, batch })),
    )
    .sort((a, b) => a.batch - b.batch);
}

async function runOnce({ inChromium }: Group, request: Request): Promise<Times[] | undefined> {
  if (inChromium) return inNewBrowser(TIME_CALLS, timeCalls, request, request);
  const flags = request.noCodegen ? ["--disallow-code-generation-from-strings"] : [];
  return (await inNewProcess(TIME_CALLS, timeCalls, request, flags)).result;
}

/** A ratio is to whichever peer was fastest in that process. */
function compare(runs: Times[]): Omit<Cell, "data" | "call"> {
  const compared = runs.map(({ ours = NaN, other, ...peers }) => {
    const [peer, time] = Object.entries(peers).sort(([, a], [, b]) => a - b)[0]!;
    return { ours, peer, overPeer: time / ours, overOther: other ? [other / ours] : [] };
  });
  const overPeer = compared.map((run) => run.overPeer);
  return {
    nanoseconds: compared.map(({ ours }) => ours),
    peer: compared[overPeer.indexOf(median(overPeer))]!.peer.split(",")[0]!,
    overPeer,
    overOther: compared.flatMap(({ overOther }) => overOther),
  };
}

/** A copy of our contender that finds another checkout's packages, and shares no call site. */
async function copyOurs(checkout: string, folder: string): Promise<string> {
  const packages = await realpath(join(checkout, "bench/node_modules"));
  await symlink(packages, join(folder, "node_modules"), "junction");
  await copyFile(OURS, join(folder, "pilpack.mjs"));
  return pathToFileURL(join(folder, "pilpack.mjs")).pathname;
}
