import { columnFormat } from "../columnar/format.js";
import { parquetIn } from "./read.js";
import { parquetOf } from "./write.js";

export const PARQUET = columnFormat({
  read: parquetIn,
  write: (rows, options, { job }) => parquetOf(rows, options, job.options.codec),
});
