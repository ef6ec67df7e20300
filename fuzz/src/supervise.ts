import { Worker } from "node:worker_threads";
import { CurrentInput } from "./current-input.js";
import type { Tally } from "./campaign.js";

/** A campaign for a worker. */
export interface Job {
  /** The URL of a module that exports a `target`. */
  readonly module: string;
  readonly inputs: number;
  readonly randomSeed: number;
}

/** Inputs are a few KiB, so none has a reason to need this much. */
const HEAP_MB = 1024;

/** Runs a campaign in a worker, so that a hang or a full heap is a find like any other. */
export async function supervise(job: Job, patienceMs = 20_000): Promise<Tally> {
  const current = new CurrentInput();
  const worker = new Worker(new URL("worker.js", import.meta.url), {
    workerData: { ...job, memory: current.memory },
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  let watch: NodeJS.Timeout | undefined;
  try {
    return await new Promise<Tally>((resolve, reject) => {
      let seen = 0;
      watch = setInterval(() => {
        if (seen > 0 && current.count === seen) reject(new Error("The parser hangs."));
        seen = current.count;
      }, patienceMs);
      worker.on("message", resolve).on("error", reject);
      worker.on("exit", () =>
        reject(new Error("The parser waits for something that never comes.")),
      );
    });
  } catch (error) {
    if (current.count === 0) throw error;
    return {
      inputs: current.count,
      outcomes: {},
      finds: [{ ...current.read(), error: String(error) }],
    };
  } finally {
    clearInterval(watch);
    await worker.terminate();
  }
}
