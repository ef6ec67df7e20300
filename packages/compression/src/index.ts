export { compress, compressStream, type CompressOptions } from "./compress.js";
export { inflate } from "./inflate.js";
export { findLast } from "./last.js";
export type { RangedFile } from "./list.js";
export { readPacs, unpackStream, type ReadPacsOptions, type UnpackStreamOptions } from "./read.js";
export type { Gap } from "./salvage.js";
export type { SoundPac } from "./sound-pac.js";
export { splitPacs, type PacPlace, type SplitPac } from "./split.js";
export { chunksFrom, listVersions, type Version } from "./versions.js";
