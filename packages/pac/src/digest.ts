import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { Definition } from "@pilpack/core";
import { layoutOf, type Layout } from "@pilpack/core/scan";

const digests = new WeakMap<Layout, Uint8Array>();

/** The 32 bytes that bind a PAC to a Definition. */
export function digestBytes(layout: Layout): Uint8Array {
  let digest = digests.get(layout);
  if (!digest) digests.set(layout, (digest = sha256(layout.bytes)));
  return digest;
}

/** The SHA-256 of a Definition's exact bytes, in lower-case hex. */
export function digestOf<Read, Write>(definition: Definition<Read, Write>): string {
  return bytesToHex(digestBytes(layoutOf(definition)));
}
