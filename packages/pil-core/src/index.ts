export type { Bytes, OwnedBytes } from "./bytes/bytes.js";
export type { StreamOf } from "./bytes/chunks.js";
export { CborRef, type CborKind, type CborValue } from "./cbor/ref.js";
export type { ArrayView } from "./decode/array-view.js";
export type { FrameView } from "./decode/view.js";
export { define, definitionFromCbor } from "./define.js";
export type { Definition, Options, TypedDefinition } from "./definition.js";
export type { Annotations, FieldDescription } from "./definition/document.js";
export type { ByField } from "./definition/nested-types.js";
export type { ProfileProblem, Settings } from "./definition/options.js";
export type {
  AnyRecord,
  DefinitionDocument,
  FieldDocument,
  Patch,
  ReadRecord,
  WriteRecord,
} from "./definition/record-types.js";
export type { ScalarName, TypeName } from "./definition/types.js";
export type { ErrorCode, ErrorKind } from "./errors/codes.js";
export { PilError, type Place, type Problem } from "./errors/pil-error.js";
export { flatten, gather } from "./flatten.js";
export type { FieldState } from "./frame/states.js";
export { applyPatch, diff, type DiffOptions } from "./patch/patch.js";
export { Literal, literal } from "./record/literal.js";
export { decodeStream } from "./stream/decode.js";
export { encodeStream } from "./stream/encode.js";
export type { RecordStream } from "./stream/frame-writer.js";
