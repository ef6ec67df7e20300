import type { StartWorkers } from "./workers.js";

/** A page decides for itself which threads it has, so a job runs on the one that calls it. */
export const startWorkers: StartWorkers = () => undefined;
