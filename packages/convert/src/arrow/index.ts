export type { ColumnReadOptions, OpenedColumns } from "../columnar/in/records.js";
export type { ColumnSource, RangedFile } from "../columnar/in/source.js";
export { readArrow } from "./read.js";
export { type ArrowOptions, writeArrow } from "./write.js";
