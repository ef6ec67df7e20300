import type { Stretch } from "../file/reel.js";

/** The threads of one job. */
export interface Workers {
  /** How many tasks to have under way, so that no worker waits for a slower one. It bounds memory. */
  readonly mostTasks: number;
  /** Has a worker run `packStretch` or `unpackStretch`. */
  run(name: "pack" | "unpack", task: { readonly stretch: Stretch }): Promise<unknown>;
  close(): Promise<void>;
}

/** Starts so many, or else as many as there are cores and as so much text repays. Undefined for one. */
export type StartWorkers = (count: number | undefined, textBytes: number) => Workers | undefined;
