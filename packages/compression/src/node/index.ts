export { appendPacs, type AppendOptions, type TornTail } from "./append.js";
export { listPacs, type ListedPac } from "./list.js";
