export { RULES } from "../errors/codes.js";
export { describe as quoted } from "../errors/mismatch.js";
export { explainCbor } from "./cbor.js";
export { explain, type ExplainOptions } from "./explain.js";
export { counted, type Explanation, type Part, type Section } from "./part.js";
export { annotatedHex, type AnnotatedHexOptions, type Role } from "./annotated.js";
export {
  parsePastedBytes,
  type Pasted,
  type PastedFormat,
  readPasted,
  type Spelling,
} from "./pasted.js";
