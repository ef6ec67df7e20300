export { Cell } from "./cell.js";
export { Column } from "./column.js";
export type { KeyColumn } from "./key-column.js";
export type { Choice, InferredDocument, InferredField, Proposal } from "./proposal.js";
export type { StoredRecords } from "./stored.js";
export { infer, type InferOptions, newestOf, Survey, type SurveyedRecord } from "./survey.js";
export { definitionText } from "./text.js";
export type { Values } from "./values.js";
