import { PilError } from "@pilpack/core";
import { malformed, overLimit } from "@pilpack/core/scan";

// The start of a PAC, by which it is measured and a plain one is told from a compressed one.
//
//   Offset      0              4      8              12     16             24
//   Plain       stored length  flags  total length          header length  count
//   Compressed  stored length  GZIP   plain length   count  the gzip member

/** The flag for a common frame. */
export const HAS_COMMON = 1;
/** What stands in place of the flags in a gzip wrapper. */
export const GZIP = 2;
/** The length of the gzip wrapper's header. */
export const WRAPPER_BYTES = 16;
/** The length of a PAC with no extension, common frame or member. */
export const SMALLEST_PAC = 68;

/** The default of `maxPacBytes`. */
export const MAX_PAC_BYTES = 256 << 20;

const LARGEST_PAC = 0xffffffff;
/** Gzip's optional header fields and stored blocks can make a member this much larger than its PAC. */
const GZIP_OVERHEAD = 1 << 20;

/** The limit that every call on a PAC has. */
export interface PacLimits {
  /** The longest decoded PAC. 256 MiB by default; cut larger data into a stream of PACs. */
  readonly maxPacBytes?: number | undefined;
}

/** What each of the `PacLimits` may be. */
export const LIMIT_RULES = { maxPacBytes: { min: 0 } } as const;

/** For a PAC that is already in memory, or is only measured, so that its size is no danger. */
export const NO_LIMIT: PacLimits = { maxPacBytes: Infinity };

/** Refuses a decoded length that is past the limit. */
export function checkPacSize(length: number, limits: PacLimits | undefined, offset?: number): void {
  const max = limits?.maxPacBytes ?? MAX_PAC_BYTES;
  if (length <= Math.min(max, LARGEST_PAC)) return;
  const detail = `A PAC of ${length} bytes is longer than maxPacBytes allows; use a stream of PACs`;
  throw overLimit("pac-limit", detail, offset);
}

/** The little-endian U32 at `at`. A DataView would cost more to make than a small PAC to read. */
export function u32(bytes: Uint8Array, at: number): number {
  return (
    (bytes[at]! | (bytes[at + 1]! << 8) | (bytes[at + 2]! << 16) | (bytes[at + 3]! << 24)) >>> 0
  );
}

/** Writes a little-endian U32 at `at`. */
export function setU32(bytes: Uint8Array, at: number, value: number): void {
  for (let i = 0; i < 4; i++) bytes[at + i] = value >>> (8 * i);
}

/** The little-endian U64 at `at`. One past 2⁵³ is rounded, and is too large for any PAC. */
export function u64(bytes: Uint8Array, at: number): number {
  const high = u32(bytes, at + 4);
  // Multiplying even a zero makes a float, and every position derived from it would be one too.
  return high === 0 ? u32(bytes, at) : u32(bytes, at) + high * 2 ** 32;
}

/** Whether the PAC that `bytes` begins says that it is compressed. */
export function isCompressed(bytes: Uint8Array): boolean {
  return u32(bytes, 4) === GZIP;
}

/** The stored length of the PAC, plain or compressed, that `bytes` begins. At least 16 until known. */
export function storedLength(bytes: Uint8Array, limits: PacLimits | undefined): number {
  if (bytes.length < WRAPPER_BYTES) return WRAPPER_BYTES;
  const stored = u32(bytes, 0);
  const flags = u32(bytes, 4);
  if (flags === 4 || flags === 5) {
    const detail = `Flags of ${flags} mark a later PIL format, which this library does not read; ask the producer for PAC/0`;
    throw malformed("pac-later-format", detail, 4);
  }
  if (flags > GZIP) {
    throw malformed("pac-flags", `Expected a PAC, with flags of 0, 1 or 2, found ${flags}`, 4);
  }
  const least = flags === GZIP ? WRAPPER_BYTES : SMALLEST_PAC;
  if (stored < least) {
    throw malformed("pac-length", `Expected a length of at least ${least}, found ${stored}`, 0);
  }
  const decoded = flags === GZIP ? u32(bytes, 8) : u64(bytes, 8);
  if (flags !== GZIP && decoded !== stored) {
    throw malformed("pac-length", `The PAC's lengths, ${stored} and ${decoded}, differ`, 8);
  }
  checkPacSize(Math.max(decoded, stored - GZIP_OVERHEAD), limits, 0);
  return stored;
}

/** Requires exactly one PAC, and says whether it is compressed. */
export function checkEnvelope(bytes: Uint8Array, limits: PacLimits | undefined): boolean {
  const { length } = bytes;
  const stored = storedLength(bytes, limits);
  if (length > stored) {
    const detail = `Expected one PAC, found ${length - stored} more bytes after it; unpackStream reads a series`;
    throw malformed("trailing-bytes", detail, stored);
  }
  if (length === stored) return isCompressed(bytes);
  throw cutShort(stored, length);
}

/** The refusal of a PAC of `stored` bytes, of which only `found` are there. */
export function cutShort(stored: number, found: number): PilError {
  const detail = `Expected a PAC of at least ${stored} bytes, found only ${found}`;
  return new PilError("truncated", "pac-truncated", detail, { offset: found });
}

/** What the start of a PAC, plain or compressed, says that it holds. Nothing is checked. */
export function sizesOf(start: Uint8Array): { count: number; plainLength: number } {
  return { count: u32(start, isCompressed(start) ? 12 : 24), plainLength: u32(start, 8) };
}
