import { gunzip } from "#gunzip";
import { PilError, type OwnedBytes } from "@pilpack/core";
import { bytesOf, checkOptions, malformed } from "@pilpack/core/scan";
import type { PacLimits } from "@pilpack/pac";
import { checkEnvelope, LIMIT_RULES, u32, u64, WRAPPER_BYTES } from "@pilpack/pac/scan";

/** Deflate cannot shrink anything further than this, so a larger claim needs no memory to refute. */
const BEST_RATIO = 1032;

/**
 * The original bytes of a compressed PAC, after every check of the wrapper. A plain PAC is returned
 * as it is.
 */
export function inflate<Memory extends ArrayBufferLike>(
  input: Uint8Array<Memory> | Memory,
  options?: PacLimits,
): Uint8Array<Memory> | OwnedBytes {
  const bytes = bytesOf(input) as Uint8Array<Memory>;
  if (!checkEnvelope(bytes, checkOptions(options, LIMIT_RULES))) return bytes;
  const member = bytes.subarray(WRAPPER_BYTES);
  const length = u32(bytes, 8);
  if (length === 0 || length > BEST_RATIO * member.length) {
    const detail = `A gzip member of ${member.length} bytes cannot hold a PAC of ${length}`;
    throw malformed("wrapper-mismatch", detail, 8);
  }

  const inflated = gunzip(member, length);
  if (!inflated) {
    const detail = `Expected a gzip member of ${length} bytes, found one that is damaged or longer`;
    throw malformed("wrapper-gzip", detail, WRAPPER_BYTES);
  }
  const { bytes: pac, consumed } = inflated;
  if (consumed < member.length) {
    const detail = `Expected one gzip member, found ${member.length - consumed} more bytes after it`;
    throw malformed("wrapper-trailing", detail, WRAPPER_BYTES + consumed);
  }
  if (pac.length !== length || !isPlainPac(pac, options)) {
    const detail = `Expected the wrapper to hold one plain PAC of ${length} bytes`;
    throw malformed("wrapper-mismatch", detail, 8);
  }
  if (u64(pac, 24) !== u32(bytes, 12)) {
    const detail = `The wrapper counts ${u32(bytes, 12)} records, and its PAC ${u64(pac, 24)}`;
    throw malformed("wrapper-mismatch", detail, 12);
  }
  return pac;
}

function isPlainPac(bytes: Uint8Array, options: PacLimits | undefined): boolean {
  try {
    return !checkEnvelope(bytes, options);
  } catch (error) {
    if (error instanceof PilError && error.code !== "pac-later-format") return false;
    throw error;
  }
}
