import { crc32 } from "#crc32";
import { malformed } from "@pilpack/core/scan";
import { setU32, u32 } from "./envelope.js";
import { CHECKSUM, checkSupport, EXTENSIONS_START, type Entry } from "./extensions.js";

// We write the checksum first, where no other extension's damaged length can hide it.
const TYPE_START = EXTENSIONS_START + 2;
const VALUE_START = TYPE_START + 10;
/** Where the checksum ends in a PAC that we wrote. */
export const CHECKSUM_END = VALUE_START + 4;

const ZERO = new Uint8Array(4);

/** The CRC-32 of `head`, four zero bytes and `tail`. */
function crcAround(head: Uint8Array, tail: Uint8Array): number {
  return crc32(tail, crc32(ZERO, crc32(head, 0)));
}

/** Fills in the checksum, which is still zero, of a PAC that is otherwise finished. */
export function writeChecksum(pac: Uint8Array): void {
  setU32(pac, VALUE_START, crc32(pac, 0));
}

/** Refuses a PAC that does not match its checksum, or whose checksum is hidden by damage. */
export function verifyChecksum(pac: Uint8Array, entry: Entry | undefined): void {
  const isDamaged = entry ? !matches(pac, entry) : hidesChecksum(pac);
  if (isDamaged) {
    const detail =
      "The PAC does not match its checksum, so it was damaged or cut after it was written";
    throw malformed("pac-checksum", detail, 0);
  }
  if (entry) checkSupport(entry, true);
}

function matches(pac: Uint8Array, { bytesStart, end }: Entry): boolean {
  const crc = crcAround(pac.subarray(0, bytesStart), pac.subarray(end));
  return end - bytesStart === 4 && u32(pac, bytesStart) === crc;
}

/** Whether a checksum stands where we put it, behind a damaged count or under a damaged type. */
function hidesChecksum(pac: Uint8Array): boolean {
  const hasItsShape = u32(pac, TYPE_START + 4) === 0 && u32(pac, TYPE_START + 6) === 4 << 16;
  if (!hasItsShape || pac.length <= CHECKSUM_END) return false;
  if (u32(pac, TYPE_START) === CHECKSUM) return true;
  const mended = new Uint8Array(pac.subarray(0, VALUE_START));
  setU32(mended, TYPE_START, CHECKSUM);
  return crcAround(mended, pac.subarray(CHECKSUM_END)) === u32(pac, VALUE_START);
}
