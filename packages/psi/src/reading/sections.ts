import { HISTORY, isLitter } from "../container/names.js";
import { foldPath, nameOf } from "../container/paths.js";
import { locateMessages } from "../messages/file.js";
import type { Gate } from "../seal/gate.js";
import type { Place, PlaceState } from "../seal/place.js";

/** One line of a pack's table of contents. */
export interface Section {
  readonly name: string;
  readonly state: PlaceState;
  /** Bytes of an open file. Absent from everything else. */
  readonly size?: number;
  /** Whether `sectionInventory` holds it, or a folder above it. */
  readonly listed: boolean;
}

/** Every name that a walk finds and a reader may see. */
export async function openPlaces(gate: Gate): Promise<Place[]> {
  const places = await gate.walk();
  return places.filter(({ name, state }) => state !== "sealed" && !isLitter(nameOf(name)));
}

/** The open files other than the messages. */
export async function openFiles(gate: Gate): Promise<Place[]> {
  const places = await openPlaces(gate);
  const record = await locateMessages(gate);
  return places.filter(({ state, path }) => state === "file" && path !== record?.path);
}

/** What the manifest names, in its order, and then every other open file. */
export async function listSections(gate: Gate): Promise<Section[]> {
  const { manifest } = gate;
  const walked = await openPlaces(gate);
  const named = new Map<string, Place>();
  for (const name of [...manifest.names("sectionInventory"), ...gate.sealed]) {
    const place = await gate.locate(name);
    const key = place.state === "file" ? name : foldPath(name);
    if (key !== HISTORY && !named.has(key)) named.set(key, place);
  }
  const shown = new Set(Array.from(named.values(), ({ path }) => path));
  const others = walked.filter(({ name }) => !shown.has(name) && !named.has(name));
  return [...named.values(), ...others].map(({ name, state, size }) => ({
    name,
    state,
    ...(state === "file" && { size }),
    listed: manifest.listing(name) !== "unlisted",
  }));
}
