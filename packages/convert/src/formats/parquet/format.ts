import { columnFormat } from "../columnar/format.js";
import { parquetIn } from "./read.js";
import { parquetWriter, ROW_GROUPS } from "./write.js";

export const PARQUET = columnFormat({
  read: parquetIn,
  name: "parquet",
  writer: ({ job }, onNote) => parquetWriter({ codec: job.options.codec, onNote }),
  groups: ROW_GROUPS,
});
