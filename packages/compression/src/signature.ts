import { GZIP, HAS_COMMON, SMALLEST_PAC, u32, u64, WRAPPER_BYTES } from "@pilpack/pac/scan";

// A PAC has no magic number. It is recognised by the numbers in its header that must agree.

/** How many bytes `lengthAt` looks at. No PAC, plain or compressed, is shorter. */
export const SIGNATURE_BYTES = 32;

/** The first bytes of a gzip member, as the low three of a U32. */
const GZIP_MAGIC = 0x088b1f;

/** The stored length of the PAC that seems to start at `at`, or 0 if none does. */
export function lengthAt(bytes: Uint8Array, at: number): number {
  const flags = u32(bytes, at + 4);
  if (flags > GZIP || at + SIGNATURE_BYTES > bytes.length) return 0;
  const length = u32(bytes, at);
  if (flags > HAS_COMMON) {
    const isGzip = (u32(bytes, at + WRAPPER_BYTES) & 0xffffff) === GZIP_MAGIC;
    return isGzip && length > SIGNATURE_BYTES ? length : 0;
  }
  if (length < SMALLEST_PAC || length !== u64(bytes, at + 8)) return 0;
  const headerLength = u64(bytes, at + 16);
  return headerLength >= SMALLEST_PAC && headerLength + u64(bytes, at + 24) <= length ? length : 0;
}

/** The first place from `from` and before `to` where a PAC seems to start, or -1. */
export function findStart(bytes: Uint8Array, from: number, to: number): number {
  for (let at = from; at < to; at++) {
    if (bytes[at + 7] === 0 && lengthAt(bytes, at) > 0) return at;
  }
  return -1;
}
