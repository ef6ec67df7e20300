export {
  type Choice,
  ConvertError,
  type ConvertErrorCode,
  describeFault,
  type Note,
} from "./errors.js";
export type { ByteSource } from "./file/chunks.js";
export { filesIn, type FileSource, InputFile } from "./file/input.js";
export { type FileKind, identifyFile, isText } from "./file/kind.js";
export { type FileName, parseFileName, type TextFormat } from "./file/name.js";
export { gzipChunks, type OpenedFile, openFile } from "./file/open.js";
export { type Destination, Output } from "./file/output.js";
export { decodeText } from "./file/text.js";
export {
  type Inference,
  inferDefinition,
  inferFiles,
  type InferFilesOptions,
} from "./fit/infer.js";
export { splitNames } from "./formats/format.js";
export type { OutputFormat } from "./formats/formats.js";
export { PacReader } from "./formats/pac/reader.js";
export { pacsToText } from "./formats/text/pacs-to-text.js";
export { readFrames } from "./formats/text/read-frames.js";
export { readRecords } from "./formats/text/read.js";
export type { Records } from "./formats/text/records.js";
export { writeRecords } from "./formats/text/write.js";
export type { JobResult } from "./job.js";
export { type Compacted, compactFile, type CompactOptions } from "./log/compact.js";
export { type Log, type LogOptions, openLog } from "./log/open-log.js";
export type { InferOptions, ReadOptions, WriteOptions } from "./options.js";
export { type Packed, packFiles } from "./pack-files.js";
export type { PackFilesOptions } from "./packing.js";
export { unpackFiles, type UnpackFilesOptions } from "./unpack-files.js";
export { findMatches } from "./where/find.js";
export { asClause, counted, quoted } from "./wording.js";
