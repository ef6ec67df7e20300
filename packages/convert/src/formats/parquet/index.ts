export type { RangedFile } from "@pilpack/compression";
export type { ColumnReadOptions, OpenedColumns } from "../columnar/in/records.js";
export type { ColumnSource } from "../columnar/in/source.js";
export type { ColumnWriteOptions } from "../columnar/out/batches.js";
export { readParquet } from "./read.js";
export { type ParquetOptions, writeParquet } from "./write.js";
