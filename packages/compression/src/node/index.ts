export { appendPacs, type AppendOptions, type TornTail } from "./append.js";
export { seekLast } from "./last.js";
export { listPacs, type ListedPac } from "./list.js";
