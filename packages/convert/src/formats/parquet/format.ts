import { columnFormat } from "../columnar/format.js";
import { readParquet } from "./read.js";
import { parquetOf } from "./write.js";

export const PARQUET = columnFormat(readParquet, parquetOf);
