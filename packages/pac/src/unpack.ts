import type { Bytes, Definition } from "@pilpack/core";
import { membersOf, scanHeader, type ReadOptions } from "./members.js";

/** Validates a PAC and gives all its records, with their inherited fields, in one pass. */
export function unpack<Read, Write>(
  definition: Definition<Read, Write>,
  pac: Bytes,
  options?: ReadOptions,
): Read[] {
  return membersOf(definition, scanHeader(pac, options), options).decode() as Read[];
}
