import { sha256 } from "#sha256";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { Definition } from "@pilpack/core";
import { documentOf } from "@pilpack/core/scan";

const digests = new WeakMap<Uint8Array, Uint8Array>();

/** The 32 bytes that bind a PAC to a Definition. */
export function digestBytes<Read, Write>(definition: Definition<Read, Write>): Uint8Array {
  const document = documentOf(definition);
  let digest = digests.get(document);
  if (!digest) digests.set(document, (digest = sha256(document)));
  return digest;
}

/** The digest that `digestOf` would give, of bytes that may be a Definition. */
export function digestOfDocument(document: Uint8Array): string {
  return bytesToHex(sha256(document));
}

/** The SHA-256 of a Definition's exact bytes, in lower-case hex. */
export function digestOf<Read, Write>(definition: Definition<Read, Write>): string {
  return bytesToHex(digestBytes(definition));
}
