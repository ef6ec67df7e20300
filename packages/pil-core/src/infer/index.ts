export { Cell } from "./cell.js";
export { infer, Survey } from "./survey.js";
export type {
  Choice,
  InferOptions,
  InferredDocument,
  InferredField,
  Proposal,
  SurveyedRecord,
} from "./survey.js";
export { definitionText } from "./text.js";
