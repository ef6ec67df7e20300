export { MAX_DECIMALS } from "../json/spelling.js";
export { Cell } from "./cell.js";
export { infer, Survey } from "./survey.js";
export type { Choice, InferredDocument, InferredField, Proposal } from "./proposal.js";
export type { InferOptions, SurveyedRecord } from "./survey.js";
export { definitionText } from "./text.js";
