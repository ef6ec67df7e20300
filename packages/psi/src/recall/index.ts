export { describeRecollections } from "./describe.js";
export type { Recollection } from "./hits.js";
export { recall, type RecallOptions } from "./recall.js";
