export type { RangedFile } from "@pilpack/compression";
export type { ColumnReadOptions, OpenedColumns } from "../columnar/in/records.js";
export type { ColumnSource } from "../columnar/in/source.js";
export { readArrow } from "./read.js";
export { type ArrowOptions, writeArrow } from "./write.js";
