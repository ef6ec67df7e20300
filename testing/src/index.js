export * from "./bytes.js";
export * from "./files.js";
export * from "./outcomes.js";
export * from "./properties.js";
