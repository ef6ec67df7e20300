export { TICKS_PER_MS, WIDTHS } from "../definition/types.js";
export { compare, type Change, type Effect } from "./compare.js";
export { evolve, type Evolution, type EvolveOptions } from "./evolution.js";
export { widenings } from "../forms/table.js";
