export { bytesByField, type ByteCounts } from "./bytes-by-field.js";
export { identify, type Identity } from "./identify.js";
export { explainPac, type ExplainPacOptions, type PacExplanation } from "./pac.js";
