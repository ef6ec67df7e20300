export { compare, type Change, type Effect } from "./compare.js";
export { evolve, type Evolution, type EvolveOptions } from "./evolution.js";
