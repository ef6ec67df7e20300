import fc from "fast-check";

/** The seed of every property test, so that each run sees the same inputs. */
export const SEED = 20270101;

/** Checks a property. The predicate asserts, and what it returns is ignored. */
export function forAll(arbitraries, predicate, numRuns = 200) {
  const property = fc.property(...arbitraries, (...inputs) => void predicate(...inputs));
  fc.assert(property, { seed: SEED, numRuns });
}
