import type { Fetch } from "../shapes/shape.js";

/** A module whose work is done in a process or a page of its own. Both ends speak JSON. */
export interface Task {
  perform: (request: never, fetch: Fetch) => Promise<unknown>;
}
