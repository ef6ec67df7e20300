/// <reference types="node" />
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import workerpool from "workerpool";
import { ConvertError } from "../errors.js";
import { copyToGive } from "../file/reel.js";
import { SIZES } from "./sizes.js";
import type { StartWorkers, Workers } from "./workers.js";

/** More would wait for the main thread or the disk, and only take memory. */
const MOST_BY_DEFAULT = 16;
const SHARES_ON_TWO_CORES = 12;

export const startWorkers: StartWorkers = (given, textBytes) => {
  const count = given ?? countFor(textBytes);
  const script = count > 1 && workerScript();
  if (!script) return undefined;
  const pool = workerpool.pool(script, {
    workerType: "thread",
    // All start at once, while the main thread is still looking at the file.
    minWorkers: count,
    maxWorkers: count,
    // The program's own flags, such as --input-type, need not suit a worker.
    workerThreadOpts: { execArgv: [] },
  });
  const run: Workers["run"] = async (name, task) => {
    const [stretch, transfer] = copyToGive(task.stretch);
    try {
      return (await pool.exec(name, [{ ...task, stretch }], { transfer })) as unknown;
    } catch (cause) {
      const [reason] = (cause as Error).message.split("\n");
      throw new ConvertError("worker", `a worker thread failed: ${reason!}`, { cause });
    }
  };
  return {
    mostTasks: 3 * count,
    run,
    close: async () => {
      await pool.terminate(true);
    },
  };
};

/** A lone thread has other cores optimise its code. So the fewer those are, the more text it takes to gain. */
function countFor(textBytes: number): number {
  const [cores, shares] = [availableParallelism(), Math.floor(textBytes / SIZES.perWorker)];
  return shares * (cores - 1) < SHARES_ON_TWO_CORES ? 1 : Math.min(cores, shares, MOST_BY_DEFAULT);
}

/** Undefined in a program that has bundled this package, and so has left the script behind. */
function workerScript(): string | undefined {
  try {
    return createRequire(import.meta.url).resolve("#worker");
  } catch {
    return undefined;
  }
}
