// Operations on PACs, for packages that wrap or convert them.

export { salvageDocument } from "./carried.js";
export { digestOfDocument } from "./digest.js";
export {
  checkEnvelope,
  GZIP,
  LIMIT_RULES,
  setU32,
  storedLength,
  u32,
  u64,
  WRAPPER_BYTES,
} from "./envelope.js";
export { malformed } from "./errors.js";
export type { HeaderScanner } from "./header.js";
export { membersOf, READ_RULES, scanHeader } from "./members.js";
export { unpackBatches } from "./unpack.js";
