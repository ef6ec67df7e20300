export type { ListedPac } from "../list.js";
export { appendPacs, type AppendOptions } from "./append.js";
export { Appender, syncFolder, type TornTail, type Turn, type TurnOptions } from "./appender.js";
export { listPacs, seekLast } from "./ranges.js";
