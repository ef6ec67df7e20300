// What @pilpack/compression builds on. Applications need none of it.

export { checkEnvelope, GZIP, storedLength, u32, u64, WRAPPER_BYTES } from "./envelope.js";
export { HeaderScanner } from "./header.js";
export { unpackBatches } from "./unpack.js";
