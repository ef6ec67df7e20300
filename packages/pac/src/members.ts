import { bytesToHex } from "@noble/hashes/utils.js";
import type { Bytes, Definition } from "@pilpack/core";
import { bytesOf, checkOptions, documentOf, malformed, Members } from "@pilpack/core/scan";
import { digestBytes } from "./digest.js";
import { LIMIT_RULES, type PacLimits } from "./envelope.js";
import { checkSupport, OWN_EXTENSIONS } from "./extensions.js";
import { DIGEST_START, HeaderScanner } from "./header.js";

/** Options of every call that reads a PAC's records. */
export interface ReadOptions extends PacLimits {
  /** The extension types that the application handles. None by default, but for pilpack's own. */
  readonly supportedExtensions?: readonly number[] | undefined;
}

/** What each of the `ReadOptions` may be. */
export const READ_RULES = { ...LIMIT_RULES, supportedExtensions: "array" } as const;

/** Checks a call's options, and the header of the one plain PAC that it was given. */
export function scanHeader(pac: Bytes, options: ReadOptions | undefined): HeaderScanner {
  return new HeaderScanner(bytesOf(pac)).scan(checkOptions(options, READ_RULES));
}

/** The members behind a sound header, once that is known to suit the Definition and the reader. */
export function membersOf<Read, Write>(
  definition: Definition<Read, Write>,
  header: HeaderScanner,
  options: ReadOptions | undefined,
): Members {
  const { pac, entries, commonStart, membersStart, count } = header.verify();

  const digest = digestBytes(definition);
  if (!header.hasDigest(digest)) {
    const detail =
      `The PAC's Definition has the digest ${header.digest}, and this one ${bytesToHex(digest)}. ` +
      "Supply the producer's exact CBOR bytes: even the order of keys changes a digest";
    throw malformed("pac-digest", detail, DIGEST_START);
  }
  if (entries.length > 0) {
    const supported = new Set([...OWN_EXTENSIONS.keys(), ...(options?.supportedExtensions ?? [])]);
    for (const entry of entries) checkSupport(entry, supported.has(entry.type));
    header.document(documentOf(definition));
  }
  // The state mask has two bits for each field.
  header.checkCount(Math.ceil(definition.fields.length / 4));
  return new Members(definition, pac, { commonStart, start: membersStart, count });
}
