export type { ArrayView } from "./array/view.js";
export { CborRef, type CborKind, type CborValue } from "./cbor/ref.js";
export { define, definitionFromCbor } from "./definition/define.js";
export type { Definition } from "./definition/definition.js";
export type { Annotations, FieldDescription } from "./definition/document.js";
export type { Options, ProfileProblem, Settings } from "./definition/options.js";
export type {
  AnyRecord,
  DefinitionDocument,
  FieldDocument,
  ReadRecord,
  WriteRecord,
} from "./definition/record-types.js";
export { flatten, gather } from "./dynamic/flatten.js";
export type { ErrorCode, ErrorKind } from "./errors/codes.js";
export { PilError, type Place, type Problem } from "./errors/pil-error.js";
export type { FieldState } from "./frame/states.js";
export type { FrameView } from "./frame/view.js";
export { applyPatch, diff, type DiffOptions } from "./patch/patch.js";
export type { StreamOf } from "./stream/chunks.js";
export { decodeStream } from "./stream/decode.js";
export { encodeStream, type RecordStream } from "./stream/encode.js";
export { Literal, literal } from "./types/strings.js";
export type { ScalarName, TypeName } from "./types/table.js";
