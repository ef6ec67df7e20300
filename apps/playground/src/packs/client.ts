import { startWorker } from "../workers/start.js";
import type { Refusal } from "./contract.js";
import type { Packs } from "./worker/worker.js";
import url from "./worker/worker.js?worker&url";

/** The .psi package, at work off the main thread. */
export const packs = startWorker<Packs>(url);

/** Whether an answer of the worker is a refusal, and not a result. */
export function isRefused(answer: unknown): answer is Refusal {
  return typeof answer === "object" && answer !== null && "code" in answer && "reason" in answer;
}
