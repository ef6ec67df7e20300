export { type Choice, type Clash, ClashError } from "./clashes.js";
export { type MergeOptions, mergePacks, type MergeReport } from "./merge.js";
