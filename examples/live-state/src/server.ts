import type { RequestListener, ServerResponse } from "node:http";
import { applyPatch, diff } from "@pilpack/core";
import { pack } from "@pilpack/pac";
import { vehicles, type Vehicle } from "./vehicles.js";

/** A client that falls this far behind is cut off. It can come back for a new snapshot. */
const MAX_UNSENT_BYTES = 16 * 1024 * 1024;

/** The state of a fleet, and the clients that follow it. */
export class Fleet {
  readonly #state = new Map<number, Vehicle>();
  readonly #followers = new Set<ServerResponse>();

  /** Sends a snapshot and subscribes in one step, so that no change can fall between the two. */
  readonly serve: RequestListener = (_request, response) => {
    response.writeHead(200, {
      "Content-Type": "application/octet-stream",
      "Cache-Control": "no-store",
    });
    response.write(pack(vehicles, this.#state.values()));
    this.#followers.add(response);
    response.on("close", () => this.#followers.delete(response));
  };

  /** Adds a vehicle or changes some of its fields. Followers get only what is different. */
  update(change: Vehicle): void {
    const before = this.#state.get(change.id) ?? {};
    const after = applyPatch(vehicles, before, change);
    // Encoding validates, so a bad change throws here, before anything has been changed.
    const frame = vehicles.encode(diff(vehicles, before, after));
    this.#state.set(change.id, after);
    for (const follower of this.#followers) {
      if (follower.writableLength > MAX_UNSENT_BYTES) follower.destroy();
      else follower.write(frame);
    }
  }

  /** Ends every follower's stream. */
  close(): void {
    for (const follower of this.#followers) follower.end();
    this.#followers.clear();
  }
}
