import type { Case } from "./cases/case.js";

/** Every plain file in and beside a pack, by its path from the top of the pack. */
export type Snapshot = ReadonlyMap<string, Uint8Array>;

/** A pack that has been built for one check. */
export interface Staged {
  /** What the implementation is told to open. */
  readonly path: string;
  snapshot(): Promise<Snapshot>;
  remove(): Promise<void>;
}

/** Builds the pack of a case. Where that is `impossible`, the case is skipped. */
export type Stage = (given: Case) => Promise<Staged | "impossible">;
