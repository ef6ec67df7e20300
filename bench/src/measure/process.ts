import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { buffer, text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { fileURLToPath } from "node:url";

/** The `pil` command, as a script for `runNode`. */
export const PIL = fileURLToPath(
  new URL("bin/pil.js", import.meta.resolve("@pilpack/cli/package.json")),
);

/** A script that has DuckDB run one statement. */
export const DUCKDB = fileURLToPath(new URL("../peers/duckdb.js", import.meta.url));

/** For `--import`: makes a process write its peak memory to descriptor 3. */
export const REPORT_MEMORY = new URL("report-memory.js", import.meta.url).href;
const CHILD = fileURLToPath(new URL("child.js", import.meta.url));

/** What a whole process gave, and what it cost. */
export interface Ended<Result> {
  result: Result;
  nanoseconds: number;
  /** The most that it had resident, in bytes. */
  memory: number;
  /** Its main thread's part of all its CPU time. */
  mainShare: number;
}

interface Streams {
  cwd?: string;
  input?: Iterable<string | Uint8Array>;
  /** Makes the result from stdout, where that is too long to keep. */
  read?: (stdout: Readable) => Promise<Buffer>;
}

/** Runs Node to its end, and throws if it fails. This process's flags carry over: `--cpu-prof`. */
export async function runNode(args: string[], streams: Streams = {}): Promise<Ended<Buffer>> {
  const { cwd, input = [], read = buffer } = streams;
  const start = performance.now();
  const child = spawn(process.execPath, [...process.execArgv, "--import", REPORT_MEMORY, ...args], {
    cwd,
    stdio: ["pipe", "pipe", "pipe", "pipe"],
  });
  const [result, errors, report] = await Promise.all([
    read(child.stdout),
    text(child.stderr),
    text(child.stdio[3] as Readable),
    // A process that fails stops reading, and its own message says more than the broken pipe.
    pipeline(Readable.from(input), child.stdin).catch(() => undefined),
    once(child, "close"),
  ]);
  if (child.exitCode !== 0) throw new Error(`node ${args.join(" ")} failed:\n${errors}`);
  const [memory, mainShare] = report.split(" ").map(Number) as [number, number];
  return { result, nanoseconds: (performance.now() - start) * 1e6, memory, mainShare };
}

/** Calls a function that `module` exports, in a new process. What goes in and out is JSON. */
export async function inNewProcess<Request, Result>(
  module: string,
  exported: (request: Request) => Result | Promise<Result>,
  request: Request,
  flags: string[] = [],
): Promise<Ended<Result>> {
  const input = [JSON.stringify(request)];
  const ended = await runNode([...flags, CHILD, module, exported.name], { input });
  return { ...ended, result: JSON.parse(ended.result.toString()) as Result };
}

/** Stands for an output that is too long to keep. */
export async function digestOf(chunks: AsyncIterable<unknown> | Buffer[]): Promise<Buffer> {
  const hash = createHash("sha1");
  for await (const chunk of chunks) hash.update(chunk as Buffer);
  return hash.digest();
}

/** Lends a new empty folder, and removes it afterwards. */
export async function inTemporaryFolder<Result>(
  use: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), "pilpack-bench-"));
  try {
    return await use(folder);
  } finally {
    await rm(folder, { recursive: true });
  }
}
