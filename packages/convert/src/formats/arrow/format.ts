import { columnFormat } from "../columnar/format.js";
import { arrowIn, isReadOnce } from "./read.js";
import { arrowOf } from "./write.js";

export const ARROW = columnFormat({
  read: arrowIn,
  write: (rows, options, { to }) => arrowOf(rows, options, to === "arrow"),
  readsOnce: isReadOnce,
});
