import assert from "node:assert/strict";
import { createReadStream } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { jsonLines } from "../data/dataset.js";
import { parseData, readData } from "../data/datasets.js";
import { eventLines } from "../data/events.js";
import {
  digestOf,
  type Ended,
  DUCKDB,
  inTemporaryFolder,
  PIL,
  runNode,
} from "../measure/process.js";
import { geometricMean } from "../measure/time.js";
import { byteSize, duration, times } from "../report/format.js";
import type { Findings, Options } from "../suite.js";

const FLAT = ["flights", "japanese", "events"];
const NESTED = ["geojson", "orders"];
const FEW_RECORDS = 1000;

/** In this order, since some read what others wrote. Neither side is given its types. */
const JOBS = [
  ["JSON Lines to PAC", "pack in.jsonl -o a.pac", "in.jsonl", "a.parquet"],
  ["The same, gzipped", "pack in.jsonl.gz --gzip -o b.pac", "in.jsonl.gz", "b.parquet"],
  ["PAC to JSON Lines", "unpack a.pac -o pil.jsonl", "a.parquet", "duck.jsonl"],
  ["PAC to CSV", "unpack a.pac -o pil.csv", "a.parquet", "duck.csv"],
  ["CSV to PAC", "pack pil.csv -o c.pac", "pil.csv", "c.parquet"],
] as const;
/** Nested records have only those without CSV. */
const NESTED_JOBS = JOBS.slice(0, 3);

type Job = (typeof JOBS)[number];

/** Our best run, and how many times as long DuckDB's best took. */
interface Cell extends Ended<unknown> {
  ratio: number;
}

/** Whole processes that convert a file, beside DuckDB doing the same with Parquet. */
export async function run({ quick, runs }: Options): Promise<Findings> {
  const tables = [];
  for (const bytes of [undefined, quick ? 2e7 : 5e8]) {
    const columns: Cell[][] = [];
    for (const data of [...FLAT, ...NESTED]) {
      const jobs = FLAT.includes(data) ? JOBS : NESTED_JOBS;
      columns.push(
        await inTemporaryFolder((folder) => timeJobs(jobs, blocksOf(data, bytes), folder, runs)),
      );
    }
    const ratios = columns.flat().map(({ ratio }) => ratio);
    const memory = Math.max(...columns.flat().map(({ memory }) => memory));
    const show = (cell?: Cell): string =>
      cell ? `${times(cell.ratio)} (${duration(cell.nanoseconds)})` : "";
    const rows = JOBS.map(([job], at) => [job, ...columns.map((cells) => show(cells[at]))]);
    const shares = columns.map((cells) => {
      const percents = cells.map(({ mainShare }) => Math.round(100 * mainShare));
      return `${Math.min(...percents)} to ${Math.max(...percents)}%`;
    });
    tables.push({
      header: [bytes ? byteSize(bytes) : "1,000 records", ...FLAT, ...NESTED],
      rows: bytes
        ? [...rows, ["Main thread's share of CPU time, with 2 workers", ...shares]]
        : rows,
      summary: `The geometric mean is ${times(geometricMean(ratios))}, the least ${times(Math.min(...ratios))}, and our most memory ${byteSize(memory)}.`,
    });
  }
  return { tables };
}

/** A file of JSON Lines in blocks. All but events are repeated to reach the size. */
function blocksOf(data: string, bytes: number | undefined): Buffer[] {
  if (data === "events")
    return bytes ? eventLines(Infinity, bytes) : eventLines(FEW_RECORDS, Infinity);
  const records = parseData(data, readData(data)).records.slice(0, bytes ? Infinity : FEW_RECORDS);
  const block = jsonLines(records);
  return Array<Buffer>(bytes ? Math.round(bytes / block.length) : 1).fill(block);
}

async function timeJobs(
  jobs: readonly Job[],
  blocks: Buffer[],
  cwd: string,
  runs: number,
): Promise<Cell[]> {
  const gzipped = new Map(
    [...new Set(blocks)].map((block) => [block, gzipSync(block, { level: 1 })]),
  );
  await writeFile(join(cwd, "in.jsonl"), blocks, { flush: true });
  await writeFile(
    join(cwd, "in.jsonl.gz"),
    blocks.map((block) => gzipped.get(block)!),
    { flush: true },
  );

  const cells: Cell[] = [];
  for (const [, command, from, to] of jobs) {
    const options = from.endsWith(".gz") ? " (COMPRESSION gzip)" : "";
    // Some jobs start no workers by default. This comes first, so that a timed output is the one checked.
    const { mainShare } = await runNode([PIL, ...command.split(" "), "--workers", "2"], { cwd });
    let best: Ended<unknown> | undefined;
    let theirs = Infinity;
    for (let round = 0; round < runs; round++) {
      // Neither pays for removing an earlier output, nor for what the other has left unwritten.
      for (const name of [command.split(" ").at(-1)!, to])
        await rm(join(cwd, name), { force: true });
      const ours = await runNode([PIL, ...command.split(" ")], { cwd });
      if (!best || ours.nanoseconds < best.nanoseconds) best = ours;
      const duck = await runNode([DUCKDB, `COPY (FROM '${from}') TO '${to}'${options}`], { cwd });
      theirs = Math.min(theirs, duck.nanoseconds);
      await writeFile(join(cwd, to), "", { flag: "a", flush: true });
    }
    cells.push({ ...best!, mainShare, ratio: theirs / best!.nanoseconds });
  }
  await checkOutputs(jobs, blocks, cwd);
  return cells;
}

/** All of ours must give back the input's very bytes, and all of DuckDB's its number of rows. */
async function checkOutputs(jobs: readonly Job[], blocks: Buffer[], cwd: string): Promise<void> {
  const expected = await digestOf(blocks);
  const digestOfFile = (name: string): Promise<Buffer> =>
    digestOf(createReadStream(join(cwd, name)));
  const unpacked = async (...args: string[]): Promise<Buffer> =>
    (await runNode([PIL, "unpack", ...args], { cwd, read: digestOf })).result;
  assert.deepEqual(await digestOfFile("pil.jsonl"), expected);
  assert.deepEqual(await unpacked("b.pac"), expected);
  if (jobs === JOBS)
    assert.deepEqual(await unpacked("c.pac", "--to", "csv"), await digestOfFile("pil.csv"));
  const lines = blocks.reduce((sum, block) => sum + countLines(block), 0);
  const counts = jobs.map(([, , , to]) => `(SELECT count(*) FROM '${to}')`);
  const { result } = await runNode([DUCKDB, `SELECT ${counts.join()}`], { cwd });
  assert.equal(result.toString().trim(), jobs.map(() => lines).join());
}

function countLines(block: Buffer): number {
  let lines = 0;
  for (let at = 0; (at = block.indexOf(10, at) + 1) > 0;) lines++;
  return lines;
}
