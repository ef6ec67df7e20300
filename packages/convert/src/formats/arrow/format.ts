import { columnFormat } from "../columnar/format.js";
import { arrowIn, isReadOnce } from "./read.js";
import { arrowWriter } from "./write.js";

export const ARROW = columnFormat({
  read: arrowIn,
  name: "arrow",
  writer: ({ to }) => arrowWriter(to === "arrow"),
  readsOnce: isReadOnce,
});
