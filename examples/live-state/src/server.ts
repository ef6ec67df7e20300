import type { RequestListener, ServerResponse } from "node:http";
import { applyPatch, type Definition, diff, PilError } from "@pilpack/core";
import { type Evolution, evolve } from "@pilpack/core/evolve";
import { digestOf, pack } from "@pilpack/pac";
import { firstVehicles, vehicles, type Vehicle } from "./vehicles.js";

/** A client that falls this far behind is cut off. It can come back for a new snapshot. */
const MAX_UNSENT_BYTES = 16 * 1024 * 1024;

/** The clients of one version, and the way to it from the server's. */
interface Audience {
  readonly definition: Definition<object>;
  readonly evolution: Evolution<Vehicle, object>;
  readonly followers: Set<ServerResponse>;
}

/** The state of a fleet, and the clients that follow it. */
export class Fleet {
  readonly #state = new Map<number, Vehicle>();
  /** By the path that a client asks for, which is its Definition's digest. */
  readonly #audiences = new Map(
    [firstVehicles, vehicles].map((definition: Definition<object>): [string, Audience] => [
      `/${digestOf(definition)}`,
      {
        definition,
        evolution: evolve(vehicles, definition, { drop: ["battery"] }),
        followers: new Set(),
      },
    ]),
  );

  /** Sends a snapshot and subscribes in one step, so that no change can fall between the two. */
  readonly serve: RequestListener = (request, response) => {
    const audience = this.#audiences.get(request.url ?? "");
    const snapshot =
      audience &&
      ifItFits(() =>
        pack(audience.definition, [...this.#state.values()].map(audience.evolution.record)),
      );
    if (!snapshot) {
      response.writeHead(406).end();
      return;
    }
    response.writeHead(200, {
      "Content-Type": "application/octet-stream",
      "Cache-Control": "no-store",
    });
    response.write(snapshot);
    audience.followers.add(response);
    response.on("close", () => audience.followers.delete(response));
  };

  /** Adds a vehicle or changes some of its fields. Followers get only what is different. */
  update(change: Vehicle): void {
    const before = this.#state.get(change.id) ?? {};
    // Patching validates, so a bad change throws here, before anything has been changed.
    const after = applyPatch(vehicles, before, change);
    const patch = diff(vehicles, before, after);
    this.#state.set(change.id, after);
    for (const { definition, evolution, followers } of this.#audiences.values()) {
      const frame = ifItFits(() => definition.encode(evolution.patch(patch)));
      for (const follower of followers) {
        if (!frame || follower.writableLength > MAX_UNSENT_BYTES) follower.destroy();
        else follower.write(frame);
      }
    }
  }

  /** Ends every follower's stream. */
  close(): void {
    for (const { followers } of this.#audiences.values()) {
      for (const follower of followers) follower.end();
      followers.clear();
    }
  }
}

/** Undefined if the fleet has outgrown a version, whose clients must then upgrade. */
function ifItFits(convert: () => Uint8Array): Uint8Array | undefined {
  try {
    return convert();
  } catch (error) {
    if (error instanceof PilError && error.code === "incompatible") return undefined;
    throw error;
  }
}
