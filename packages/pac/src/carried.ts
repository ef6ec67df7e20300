import { definitionFromCbor, type Bytes, type Definition, type Options } from "@pilpack/core";
import { bytesOf, extendedSize, readExtended } from "@pilpack/core/scan";
import { CHECKSUM_END } from "./checksum.js";
import { NO_LIMIT, u32 } from "./envelope.js";
import { DEFINITION } from "./extensions.js";
import { HeaderScanner } from "./header.js";

/** The Definition that a plain PAC carries, under some options. Undefined if it carries none. */
export function carriedDefinition(pac: Bytes, options?: Options): Definition | undefined {
  const document = new HeaderScanner(bytesOf(pac)).scan(NO_LIMIT).document();
  return document && definitionFromCbor(document, options);
}

/**
 * What lies where we put the Definition, in a PAC that may be damaged anywhere. It is worth only
 * as much as its digest proves.
 */
export function salvageDocument(pac: Uint8Array): Uint8Array | undefined {
  if (u32(pac, CHECKSUM_END) !== DEFINITION) return undefined;
  const length = readExtended(pac, CHECKSUM_END + 8, pac.length);
  const start = CHECKSUM_END + 8 + extendedSize(length);
  return length > 0 && start + length <= pac.length
    ? pac.subarray(start, start + length)
    : undefined;
}
