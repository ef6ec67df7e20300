import { columnFormat } from "../columnar/format.js";
import { readArrow } from "./read.js";
import { arrowOf } from "./write.js";

export const ARROW = columnFormat(readArrow, (rows, options, to) =>
  arrowOf(rows, options, to === "arrow"),
);
