import { definitionFromCbor, PilError, type Bytes } from "@pilpack/core";
import { bytesOf } from "@pilpack/core/scan";
import { GZIP, u32, u64, WRAPPER_BYTES } from "../envelope.js";

/** What some bytes look like. A frame has no signature, so "frames" means none of the others. */
export type Identity = "pac" | "compressed" | "definition" | "frames";

const CBOR_MAP = 5;

/** Tells what some bytes are meant to be, even if they are damaged or cut short. */
export function identify(input: Bytes): Identity {
  const bytes = bytesOf(input);
  if (bytes.length >= WRAPPER_BYTES) {
    const stored = u32(bytes, 0);
    const flags = u32(bytes, 4);
    const gzipMagic = bytes[WRAPPER_BYTES] === 0x1f && bytes[WRAPPER_BYTES + 1] === 0x8b;
    if (flags === GZIP && (gzipMagic || stored === bytes.length)) return "compressed";
    const lengthsAgree = stored > WRAPPER_BYTES && stored === u64(bytes, 8);
    if (lengthsAgree || (stored === bytes.length && flags < 8)) return "pac";
  }
  return looksLikeDefinition(bytes) ? "definition" : "frames";
}

function looksLikeDefinition(bytes: Uint8Array): boolean {
  try {
    if (bytes[0] === 0x80 || bytes[0]! >> 5 === CBOR_MAP) return Boolean(definitionFromCbor(bytes));
  } catch (error) {
    if (!(error instanceof PilError)) throw error;
    if (error.code === "definition-later-format") return true;
    // A sound CBOR map with a list of fields is a Definition with mistakes, not a frame.
    const unrelated = error.problems.some(({ path }) => path === "" || path === "fields");
    return error.problems.length > 0 && !unrelated;
  }
  return false;
}
