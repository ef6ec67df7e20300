/** A starting point for changes, bound to whatever else its parser needs, such as a Definition. */
export interface Seed {
  /** The fixture that it comes from, or a few words. */
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Parses one input and names the outcome. It throws only if the parser broke an invariant. */
  readonly probe: (input: Uint8Array) => string | Promise<string>;
}

/** One parser, and how to reach deep into it. */
export interface Target {
  readonly seeds: readonly Seed[];
  /** Pieces that mean something to the parser, and that chance would seldom spell. */
  readonly tokens?: readonly Uint8Array[];
  /** Mends the lengths and checksums that would stop most changed inputs at the door. */
  readonly repair?: (input: Uint8Array) => void;
}

/** The outcome of an input that the parser took. Any other outcome is the code of a refusal. */
export const ACCEPTED = "accepted";

/** No seed is longer than this, and so no input is. */
export const LONGEST_INPUT = 256 * 1024;
