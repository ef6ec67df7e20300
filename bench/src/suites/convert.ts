import assert from "node:assert/strict";
import { createReadStream } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { readFrames } from "@pilpack/convert";
import { definitionFromJson, JsonReader } from "@pilpack/core/json";
import { jsonLines } from "../data/dataset.js";
import { parseData, readData } from "../data/datasets.js";
import { eventLines } from "../data/events.js";
import { digestOf, inTemporaryFolder, PIL, runNode } from "../measure/process.js";
import { geometricMean, median } from "../measure/time.js";
import { byteSize, duration, figure, times } from "../report/format.js";
import type { Findings, Options } from "../suite.js";

const DUCKDB = fileURLToPath(new URL("../peers/duckdb.js", import.meta.url));
const DATA = ["flights", "movies", "japanese", "events"];
const FEW_RECORDS = 1000;

/** In this order, since some read what others wrote. DuckDB has its defaults. */
const JOBS = [
  ["JSON Lines to PAC", "pack in.def in.jsonl -o a.pac", "in.jsonl", "a.parquet"],
  ["The same, gzipped", "pack in.def in.jsonl.gz --gzip -o b.pac", "in.jsonl.gz", "b.parquet"],
  ["The same, inferred", "pack in.jsonl -o c.pac", "in.jsonl", "c.parquet"],
  ["PAC to JSON Lines", "unpack a.pac -o pil.jsonl", "a.parquet", "duck.jsonl"],
  ["PAC to CSV", "unpack a.pac -o pil.csv", "a.parquet", "duck.csv"],
  ["CSV to PAC", "pack in.def pil.csv -o d.pac", "pil.csv", "d.parquet"],
  ["The same, inferred", "pack pil.csv -o e.pac", "pil.csv", "e.parquet"],
] as const;

interface Cell {
  ours: number;
  theirs: number;
  memory: number;
}

/** Whole processes that convert a file, beside DuckDB doing the same with Parquet. */
export async function run({ quick, runs }: Options): Promise<Findings> {
  const sizes = [undefined, quick ? 2e7 : 2e8];
  const tables = [];
  for (const bytes of sizes) {
    const columns: { cells: Cell[]; share: number }[] = [];
    for (const data of DATA) {
      const blocks = blocksOf(data, bytes);
      columns.push(await inTemporaryFolder((folder) => timeJobs(blocks, folder, bytes ? 1 : runs)));
    }
    const ratios = columns.flatMap(({ cells }) => cells.map(({ ours, theirs }) => theirs / ours));
    const mean = geometricMean(ratios);
    const memory = Math.max(...columns.flatMap(({ cells }) => cells.map(({ memory }) => memory)));
    const show = ({ ours, theirs }: Cell): string => `${times(theirs / ours)} (${duration(ours)})`;
    const rows = JOBS.map(([job], at) => [job, ...columns.map(({ cells }) => show(cells[at]!))]);
    const shares = columns.map(({ share }) => `${figure(100 * share)}%`);
    tables.push({
      header: [bytes ? byteSize(bytes) : "1,000 records", ...DATA],
      rows: bytes ? [...rows, ["Lines left to the general reader", ...shares]] : rows,
      summary: `The geometric mean is ${times(mean)}, the least ${times(Math.min(...ratios))}, and our most memory ${byteSize(memory)}.`,
    });
  }
  return { tables };
}

/** A file of JSON Lines in blocks. Public data is repeated to reach the size. */
function blocksOf(data: string, bytes: number | undefined): Buffer[] {
  if (data === "events")
    return bytes ? eventLines(Infinity, bytes) : eventLines(FEW_RECORDS, Infinity);
  const records = parseData(data, readData(data)).records.slice(0, bytes ? Infinity : FEW_RECORDS);
  const block = jsonLines(records);
  return Array<Buffer>(bytes ? Math.round(bytes / block.length) : 1).fill(block);
}

async function timeJobs(
  blocks: Buffer[],
  cwd: string,
  runs: number,
): Promise<{ cells: Cell[]; share: number }> {
  const distinct = [...new Set(blocks)];
  const gzipped = new Map(distinct.map((block) => [block, gzipSync(block, { level: 1 })]));
  const { result: definition } = await runNode([PIL, "infer"], { input: distinct });
  await writeFile(join(cwd, "in.def"), definition);
  await writeFile(join(cwd, "in.jsonl"), blocks);
  await writeFile(
    join(cwd, "in.jsonl.gz"),
    blocks.map((block) => gzipped.get(block)!),
  );

  const cells: Cell[] = [];
  for (const [, command, from, to] of JOBS) {
    const options = from.endsWith(".gz") ? " (COMPRESSION gzip)" : "";
    const [ours, theirs] = [[], []] as [number[], number[]];
    let memory = 0;
    for (let round = 0; round < runs; round++) {
      const ended = await runNode([PIL, ...command.split(" ")], { cwd });
      ours.push(ended.nanoseconds);
      memory = Math.max(memory, ended.memory);
      theirs.push(
        (await runNode([DUCKDB, `COPY (FROM '${from}') TO '${to}'${options}`], { cwd }))
          .nanoseconds,
      );
    }
    cells.push({ ours: median(ours), theirs: median(theirs), memory });
  }
  const lines = blocks.reduce((sum, block) => sum + countLines(block), 0);
  await checkOutputs(blocks, lines, cwd);
  return { cells, share: (await countGeneralLines(definition, blocks)) / lines };
}

/** All of ours must give back the input's very bytes, and all of DuckDB's its number of rows. */
async function checkOutputs(blocks: Buffer[], lines: number, cwd: string): Promise<void> {
  const expected = await digestOf(blocks);
  const digestOfFile = (name: string): Promise<Buffer> =>
    digestOf(createReadStream(join(cwd, name)));
  assert.deepEqual(await digestOfFile("pil.jsonl"), expected);
  assert.deepEqual(await digestOfFile("d.pac"), await digestOfFile("a.pac"));
  for (const pac of ["b.pac", "c.pac"]) {
    assert.deepEqual(
      (await runNode([PIL, "unpack", pac], { cwd, read: digestOf })).result,
      expected,
    );
  }
  const table = await runNode([PIL, "unpack", "e.pac", "--to", "csv"], { cwd, read: digestOf });
  assert.deepEqual(table.result, await digestOfFile("pil.csv"));
  const counts = JOBS.map(([, , , to]) => `(SELECT count(*) FROM '${to}')`);
  const { result } = await runNode([DUCKDB, `SELECT ${counts.join()}`], { cwd });
  assert.equal(result.toString().trim(), JOBS.map(() => lines).join());
}

/** How many lines reach the general reader, those of the first chunk among them. */
async function countGeneralLines(definition: Buffer, blocks: Buffer[]): Promise<number> {
  // eslint-disable-next-line @typescript-eslint/unbound-method -- it is called with its `this` below
  const { push } = JsonReader.prototype;
  let lines = 0;
  JsonReader.prototype.push = function (text) {
    lines += text.split("}").length - 1;
    push.call(this, text);
  };
  for await (const frames of readFrames(definitionFromJson(definition.toString()), blocks))
    assert(frames.length);
  JsonReader.prototype.push = push;
  return lines;
}

function countLines(block: Buffer): number {
  let lines = 0;
  for (let at = 0; (at = block.indexOf(10, at) + 1) > 0;) lines++;
  return lines;
}
