import { startWorker } from "../workers/start.js";
import type { Codec } from "./worker.js";
import url from "./worker.js?worker&url";

/** The PIL packages, at work off the main thread. */
export const codec = startWorker<Codec>(url);
