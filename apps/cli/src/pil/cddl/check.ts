import { CborRef } from "@pilpack/core";
import { itemOf } from "./item.js";
import { findMismatch } from "./match.js";
import { describePath } from "./mismatch.js";
import { Profile } from "./profile.js";
import { CddlError } from "./syntax.js";

export { CddlError };

/**
 * Checks a CBOR item against the first rule of a CDDL profile, and says where and why it fails, if
 * it does. Throws a `CddlError` if the profile itself cannot be used.
 */
export function checkProfile(source: string, cbor: Uint8Array): string | undefined {
  const item = itemOf(CborRef.from(cbor));
  try {
    const mismatch = findMismatch(new Profile(source), item);
    return mismatch && [describePath(mismatch.path), mismatch.message].filter(Boolean).join(": ");
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new CddlError("the rules nest too deeply, or one refers to itself without end");
  }
}
