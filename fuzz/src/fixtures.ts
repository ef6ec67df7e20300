import { type Area, type Case, loadCases } from "@pilpack/conformance";
import { definitionFromCbor } from "@pilpack/core";
import { fromHex } from "./bytes.js";
import { type Codecs, codecsOf } from "./codecs.js";
import { LONGEST_INPUT, type Seed } from "./target.js";

/** The conformance cases, which are the seeds of many targets. Loading them slows the others. */
export const CASES = loadCases();

/**
 * A seed for each case of these areas that has bytes under a Definition. `convert` makes the seed
 * from those bytes, or leaves the case out.
 */
export function boundSeeds(
  areas: readonly Area[],
  probe: (input: Uint8Array, codecs: Codecs, given: Case) => ReturnType<Seed["probe"]>,
  convert: (bytes: Uint8Array, codecs: Codecs) => Uint8Array | undefined = (bytes) => bytes,
): Seed[] {
  const known = new Map<string, Codecs>();
  return CASES.flatMap((given) => {
    const { id, area, definition = "" } = given;
    // Nested records have a target of their own, as several frames may spell one.
    if (!areas.includes(area) || id.includes("/nested-names/") || given.bytes === undefined)
      return [];
    const codecs = known.get(definition) ?? codecsOf(definitionFromCbor(fromHex(definition)));
    known.set(definition, codecs);
    const bytes = convert(fromHex(given.bytes), codecs);
    if (!bytes || bytes.length > LONGEST_INPUT) return [];
    return { name: id, bytes, probe: (input) => probe(input, codecs, given) };
  });
}
