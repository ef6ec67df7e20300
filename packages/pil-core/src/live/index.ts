export { mirror, type Mirror, type RowChanges } from "./mirror.js";
export type { RowKey } from "./key.js";
export { liveTable, type LiveTable, type LiveTableOptions } from "./table.js";
