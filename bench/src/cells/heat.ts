import type { AnyDefinition } from "../ours.js";
import type { Codec } from "../peers/peer.js";
import type { Row, Shape } from "../shapes/shape.js";

/** One call on one input, and the check of its result. */
export interface Job {
  call: (input: never) => unknown;
  input: unknown;
  check: (result: never) => void;
}

/** Prepares a contender's job for a batch of records. Nothing here is timed. */
export type Entrant = (records: Row[]) => Job;

/** One kind of work, at which some of our calls race the peers. */
export interface Heat {
  /** Records in each call. */
  sizes: number[];
  runsOn: (shape: Shape) => boolean;
  /** Our contenders by the name of the call. Each becomes a cell. */
  ours: Record<string, (definition: AnyDefinition) => Entrant>;
  /** A peer's ways to do the work, by the suffix that each adds to its name. */
  peers?: Record<string, (codec: Codec) => Entrant | undefined>;
  /** One of our own calls that stands in for the peers. */
  baseline?: (definition: AnyDefinition) => Entrant;
  /** How many records small calls rotate over, where the usual thousand would take too long. */
  rotation?: number;
}

/** One measured call. Times are nanoseconds for each record. */
export interface Cell {
  runtime: string;
  shape: string;
  call: string;
  size: number;
  ours: number;
  peers: Record<string, number>;
}

/** The sizes at which every call that takes many records is timed. */
export const SIZES = [1, 100, 100_000];

/** The name of a heat's baseline among a cell's peers. */
export const BASELINE = "one call";

/** The cell that holds `encode` to peers which hand back their pool and copy nothing. */
export const UNCOPIED = "encode-uncopied";

/** Selects shapes by name. */
export function shapes(...names: string[]): Heat["runsOn"] {
  return (shape) => names.includes(shape.name);
}

/** A job whose input and result types agree with its call. */
export function job<Input, Result>(
  call: (input: Input) => Result | Promise<Result>,
  input: Input,
  check: (result: Result) => void,
): Job {
  return { call, input, check };
}
