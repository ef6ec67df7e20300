import { parentPort, workerData } from "node:worker_threads";
import { CurrentInput } from "./current-input.js";
import { campaign } from "./campaign.js";
import type { Job } from "./supervise.js";
import type { Target } from "./target.js";

const { module, memory, ...plan } = workerData as Job & { memory: SharedArrayBuffer };
const { target } = (await import(module)) as { target: Target };
const current = new CurrentInput(memory);

// Most inputs are refused, and a stack trace costs more than the parse.
Error.stackTraceLimit = 0;
parentPort!.postMessage(await campaign(target, { ...plan, announce: current.write.bind(current) }));
