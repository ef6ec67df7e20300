import type { Sink } from "../bytes/sink.js";
import type { Source } from "../bytes/source.js";
import { mismatch } from "../errors/mismatch.js";
import { SLOT_COST } from "../record/costs.js";

/** All that the codec knows of one type. Both code paths call these same functions. */
export interface ValueType {
  /** Bytes per value, or 0 if that varies. */
  readonly width: number;
  readonly signed: boolean;
  /** See `lanes.ts`. 0 is the lane that types share. */
  readonly lane: number;
  /** What every value takes from `maxValues`. `read` charges for the rest. */
  readonly cost: number;
  /** Whether values can be changed, so that records must not share one. */
  readonly mutable: boolean;
  /** Validates a value and builds it. Given its `field`'s index, it may leave text pending. */
  readonly read: (source: Source, start: number, end: number, field?: number) => unknown;
  /** Validates a value without building it. Undefined if any bytes will do. */
  readonly check: ((source: Source, start: number, end: number) => unknown) | undefined;
  /** Checks a caller's value, makes room, writes it and returns its end. */
  readonly write: (sink: Sink, at: number, value: unknown) => number;
  /** The two halves of a fixed-width `write`, each small enough that engines always inline it. */
  readonly fits: (value: unknown) => boolean;
  readonly put: (view: DataView, at: number, value: never) => void;
}

type Traits = Partial<ValueType> & Pick<ValueType, "read">;

/** A type of variable width. Every type is made here, so that all share one hidden class. */
export function valueType(traits: Traits & Pick<ValueType, "write">): ValueType {
  const { width = 0, signed = false, cost = SLOT_COST, mutable = false, read, check } = traits;
  const { lane = 0, write, fits = Boolean, put = Boolean } = traits;
  return { width, signed, lane, cost, mutable, read, check, write, fits, put };
}

/** A type of fixed width. `expected` says what `fits` accepts. */
export function fixedType(
  expected: string,
  traits: Traits & Pick<ValueType, "width" | "fits" | "put">,
): ValueType {
  const { width, fits, put } = traits;
  return valueType({
    ...traits,
    write(sink, at, value) {
      if (!fits(value)) throw mismatch(expected, value);
      sink.reserve(at + width);
      put(sink.view, at, value as never);
      return at + width;
    },
  });
}
