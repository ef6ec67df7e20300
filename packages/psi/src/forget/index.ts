export { forget, type ForgetOptions, type ForgetReport, type ForgetTarget } from "./forget.js";
export type { Unreached } from "./unreached.js";
