// Operations on frames, for packages that put them in containers or convert them.

export { bytesOf, sameBytes, viewOf } from "./bytes/bytes.js";
export { ChunkQueue, itemsOf } from "./bytes/chunks.js";
export type { WalkCode } from "./decode/compile/walk.js";
export type { Field } from "./definition/layout.js";
export { checkOptions } from "./errors/arguments.js";
export { invalid, malformed, overLimit } from "./errors/pil-error.js";
export { extendedSize, readExtended, writeExtended } from "./frame/extended.js";
export type { FrameCursor } from "./run/cursor.js";
export { FrameRun, type RunLimits } from "./run/frame-run.js";
export { documentOf, Members } from "./run/members.js";
