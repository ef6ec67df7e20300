export { compress, compressStream, type CompressOptions } from "./compress.js";
export { inflate } from "./inflate.js";
export { splitPacs, unpackStream, type SplitPac } from "./stream.js";
