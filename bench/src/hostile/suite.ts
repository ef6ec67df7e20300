import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { byteSize, count, duration } from "../format.js";
import { inNode } from "../runtimes/node.js";
import type { Findings } from "../suite.js";
import { definitionFor, INPUTS, type HostileInput } from "./inputs.js";
import type { Outcome } from "./victim.js";

const VICTIM = new URL("victim.js", import.meta.url);
const LIMIT = { nanoseconds: 2e9, peak: 2 ** 30 };

type Result = Outcome & { input: HostileInput; bytes: number };

/** What each hostile input costs the process that reads it. */
export async function run(): Promise<Findings> {
  const results = await readAll();
  const slowest = Math.max(...results.map(({ nanoseconds }) => nanoseconds));
  const largest = Math.max(...results.map(({ peak }) => peak));
  const right = results.filter(({ input, records }) => records === input.records).length;
  const table = {
    title: "Hostile input",
    note: "`unpack(definition, inflate(file))` with the default limits, in a new Node process. Memory is that whole process at its peak. The last two files are harmless and must be read.",
    header: ["Input", "File", "Result", "Time", "Resident memory"],
    rows: results.map(({ input, bytes, code, records, nanoseconds, peak }) => [
      input.name,
      byteSize(bytes),
      code === undefined ? `${count(records!)} records` : `\`${code}\``,
      duration(nanoseconds),
      byteSize(peak),
    ]),
  };
  const verdict = {
    work: "Hostile input gets a quick `PilError` (node)",
    target: `within ${duration(LIMIT.nanoseconds)} and 1 GiB`,
    measured: `${right} of ${results.length} right, at most ${duration(slowest)} and ${byteSize(largest)}`,
    met: right === results.length && slowest <= LIMIT.nanoseconds && largest <= LIMIT.peak,
  };
  return { tables: [table], verdicts: [verdict] };
}

async function readAll(): Promise<Result[]> {
  const folder = await mkdtemp(join(tmpdir(), "pilpack-bench-"));
  const path = join(folder, "input.pac");
  const results = [];
  try {
    for (const [at, input] of INPUTS.entries()) {
      const file = input.build(definitionFor(input));
      await writeFile(path, file);
      const outcome = await inNode<Outcome>(VICTIM, { input: at, path });
      results.push({ ...outcome, input, bytes: file.length });
    }
  } finally {
    await rm(folder, { recursive: true });
  }
  return results;
}
