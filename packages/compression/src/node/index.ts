export type { ListedPac } from "../list.js";
export { appendPacs, type AppendOptions, syncFolder, type TornTail } from "./append.js";
export { listPacs, seekLast } from "./ranges.js";
