// Operations on PACs, for packages that wrap or convert them.

export { crc32 } from "#crc32";
export { salvageDocument } from "./carried.js";
export { digestOfDocument } from "./digest.js";
export {
  checkEnvelope,
  cutShort,
  GZIP,
  HAS_COMMON,
  isCompressed,
  LIMIT_RULES,
  MAX_PAC_BYTES,
  NO_LIMIT,
  setU32,
  sizesOf,
  SMALLEST_PAC,
  storedLength,
  u32,
  u64,
  WRAPPER_BYTES,
} from "./envelope.js";
export { CHECKSUM } from "./extensions.js";
export { digestIn, type HeaderScanner } from "./header.js";
export { inOrder } from "./in-order.js";
export { membersOf, READ_RULES, scanHeader } from "./members.js";
