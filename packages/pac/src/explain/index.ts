export { bytesByField, type ByteCounts } from "./bytes-by-field.js";
export { identify, type Identity } from "./identify.js";
export { explainPac, type ExplainPacOptions } from "./pac.js";
