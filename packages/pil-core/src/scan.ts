// What @pilpack/pac and @pilpack/compression build on. Applications need none of it, and it may
// change in any release that changes those two.

export { allocate, copyBytes, expectBytes, sameBytes, viewOf } from "./bytes/bytes.js";
export type { OwnedBytes } from "./bytes/bytes.js";
export { borrowSink, written, type Sink } from "./bytes/sink.js";
export { overBudget, Source, windowStartsWith } from "./bytes/source.js";
export { columnsReader, type Cursor } from "./compile/columns.js";
export { layoutOf } from "./definition/definition.js";
export type { Field, Layout } from "./definition/layout.js";
export { describe, expectIterable, mismatch, wholeNumber } from "./errors/mismatch.js";
export { invalid, malformed, overLimit, placed } from "./errors/pil-error.js";
export { writeSelector } from "./frame/adaptive.js";
export { decodeFew, decodeFrame, FrameReader, scanWhole, trailingBytes } from "./frame/decode.js";
export { encodeFrame, writeFrames, type Frames } from "./frame/encode.js";
export { extendedSize, readExtended, writeExtended } from "./frame/extended.js";
export {
  checkValue,
  checkValues,
  presentIn,
  readValue,
  refuseOverride,
  typeIn,
} from "./frame/read.js";
export type { Inherited } from "./frame/read.js";
export { FrameScanner } from "./frame/scan.js";
export { ABSENT, DIRECT, NULL, OFFSET, stateShift } from "./frame/states.js";
export { FrameView } from "./frame/view.js";
export { clear } from "./frame/write.js";
export { copyCost, LIST_COST } from "./record/costs.js";
export type { Omitted } from "./record/collect.js";
export { setOwn } from "./record/objects.js";
export { Backlog, BATCH_BYTES, itemsOf } from "./stream/chunks.js";
export { batchesIn, batchOf, FrameWriter } from "./stream/encode.js";
export { decodeText } from "./text/read.js";
export { writeText } from "./text/write.js";
