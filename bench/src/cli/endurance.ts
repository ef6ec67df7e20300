import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { pipeline } from "node:stream/promises";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { crc32 } from "node:zlib";
import { byteSize, count, figure } from "../format.js";
import type { Findings } from "../suite.js";
import { PIL, script, type Workspace } from "./workspace.js";

const REPEATS = 10;
const MAX_MEMORY = 200e6;

/** The share of the shorter run's rate that counts as the same rate, given the noise of one run. */
const SAME_RATE = 0.9;

interface Measure {
  seconds: number;
  memory: number;
  /** Of all that the command wrote on stdout. */
  checksum: number;
}

/** Pipes the flights through `pil pack --gzip` and `pil unpack`, once and then ten times over. */
export async function measureEndurance(workspace: Workspace, records: number): Promise<Findings> {
  const json = workspace.read("flights.jsonl");
  async function roundTrip(repeats: number): Promise<Record<string, Measure>> {
    const copies = Array<Buffer>(repeats).fill(json);
    const pack = await measure(workspace, "pack flights.def --gzip -o long.pac", copies);
    const unpack = await measure(workspace, "unpack flights.def long.pac", []);
    assert.equal(
      unpack.checksum,
      copies.reduce((sum, copy) => crc32(copy, sum), 0),
    );
    return { "`pil pack --gzip`": pack, "`pil unpack`": unpack };
  }
  const [short, long] = [await roundTrip(1), await roundTrip(REPEATS)];

  const results = Object.keys(short).map((command) => ({
    command,
    shortRate: records / short[command]!.seconds,
    longRate: (REPEATS * records) / long[command]!.seconds,
    shortMemory: short[command]!.memory,
    longMemory: long[command]!.memory,
  }));
  const [few, many] = [count(records), count(REPEATS * records)];
  return {
    tables: [
      {
        title: "`pil` on a long stream",
        note: "Flights as JSON Lines, through pipes. Memory is the peak resident size.",
        header: ["Command", `Records a second, ${few}`, many, `Memory, ${few}`, many],
        rows: results.map(({ command, shortRate, longRate, shortMemory, longMemory }) => [
          command,
          ...[shortRate, longRate].map(figure),
          ...[shortMemory, longMemory].map(byteSize),
        ]),
      },
    ],
    verdicts: results.map(({ command, shortRate, longRate, longMemory }) => ({
      work: `${command}, ${many} records`,
      target: `under ${byteSize(MAX_MEMORY)}, at the rate of ${few}`,
      measured: `${byteSize(longMemory)}, at ${Math.floor((100 * longRate) / shortRate)}% of it`,
      met: longMemory < MAX_MEMORY && longRate >= SAME_RATE * shortRate,
    })),
  };
}

async function measure(
  workspace: Workspace,
  commandLine: string,
  input: Buffer[],
): Promise<Measure> {
  const preload = pathToFileURL(script("report-memory")).href;
  const start = performance.now();
  const child = spawn(process.execPath, ["--import", preload, PIL, ...commandLine.split(" ")], {
    cwd: workspace.folder,
  });
  let checksum = 0;
  child.stdout.on("data", (chunk: Buffer) => (checksum = crc32(chunk, checksum)));
  const [stderr] = await Promise.all([
    text(child.stderr),
    pipeline(input, child.stdin),
    once(child, "close"),
  ]);
  assert.equal(child.exitCode, 0, stderr);
  return { seconds: (performance.now() - start) / 1000, memory: Number(stderr), checksum };
}
