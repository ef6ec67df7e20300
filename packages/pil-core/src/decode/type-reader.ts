import type { Source } from "../bytes/source.js";
import { SLOT_COST } from "../record/costs.js";

/** Reads the value in a range. */
export type ReadValue = (source: Source, start: number, end: number) => unknown;

/** How one type is read. Both code paths call these same functions. */
export interface TypeReader {
  /** Validates a value and builds it. */
  readonly read: ReadValue;
  /** What every value takes from `maxValues`. `read` charges for the rest. */
  readonly cost: number;
  /** Whether values can be changed, so that records must not share one. */
  readonly mutable: boolean;
}

/** Every reader is made here, so that all share one hidden class. */
export function typeReader(read: ReadValue, traits: Partial<TypeReader> = {}): TypeReader {
  const { cost = SLOT_COST, mutable = false } = traits;
  return { read, cost, mutable };
}
