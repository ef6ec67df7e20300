export { pilpack, type PilpackOptions } from "./adapters/pilpack.js";
export type { Case, Pack, Refusal } from "./cases/case.js";
export { loadCases } from "./cases/load.js";
export { packFiles } from "./cases/pack.js";
export type { Mismatch } from "./checks/difference.js";
export { checkId, checksOf } from "./checks/index.js";
export { type Answer, type Area, AREAS, type Implementation, type Request } from "./protocol.js";
export { type Result, runCases, type RunOptions } from "./run.js";
