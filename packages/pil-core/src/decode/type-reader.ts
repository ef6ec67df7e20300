import type { Source } from "../bytes/source.js";
import { SLOT_COST } from "../record/costs.js";

/** Reads the value in a range. */
export type ReadValue = (source: Source, start: number, end: number) => unknown;

/** How one type is read. Both code paths call these same functions. */
export interface TypeReader {
  /** Validates a value and builds it. */
  readonly read: ReadValue;
  /** Validates a value without building it. Undefined if any bytes will do. */
  readonly check: ReadValue | undefined;
  /** What every value takes from `maxValues`. `read` charges for the rest. */
  readonly cost: number;
  /** Whether values can be changed, so that records must not share one. */
  readonly mutable: boolean;
  /** Its line in `readWith`. 0 is the line that types share. */
  readonly line: number;
}

/** Every reader is made here, so that all share one hidden class. */
export function typeReader(read: ReadValue, traits: Partial<TypeReader> = {}): TypeReader {
  const { check, cost = SLOT_COST, mutable = false, line = 0 } = traits;
  return { read, check, cost, mutable, line };
}

/**
 * `reader.read`. An engine inlines a call that has only ever seen one function, so the plain path
 * calls each everyday type from a line of its own.
 */
// prettier-ignore
export function readWith({ read, line }: TypeReader, source: Source, start: number, end: number): unknown {
  switch (line) {
    case 1: return read(source, start, end);  case 2: return read(source, start, end);
    case 3: return read(source, start, end);  case 4: return read(source, start, end);
    case 5: return read(source, start, end);  case 6: return read(source, start, end);
    case 7: return read(source, start, end);  case 8: return read(source, start, end);
    default: return read(source, start, end);
  }
}
