import { isLitter, MANIFEST } from "../container/names.js";
import {
  foldPath,
  join,
  selfAndParents,
  nameOf,
  normalNames,
  parentOf,
} from "../container/paths.js";
import { encode, isText } from "../container/text.js";
import { withoutKey, withoutSections } from "../manifest/edits.js";
import { type Pack, sourceOf } from "../pack.js";
import { listSections } from "../reading/sections.js";
import { Gate, isIncidental, type Place, type PlaceState } from "../seal/gate.js";
import type { Destination, Piece } from "./destination.js";

/** Something of the pack that is not in a shared copy. */
export interface LeftOut {
  readonly name: string;
  /** `hidden` is a dotfile in a listed folder. Any other state is why it could not be read. */
  readonly reason:
    "unlisted" | "not-text" | "hidden" | "media" | Exclude<PlaceState, "file" | "folder">;
}

/** What a shared copy holds, and what it does not. */
export interface ShareReport {
  readonly shared: string[];
  /** Names that a seal hides are not among these. */
  readonly leftOut: LeftOut[];
}

/** Makes a copy to give away: the listed, open, plain-text sections and no more. All is read through the gate. */
export async function sharePack(pack: Pack, destination: Destination): Promise<ShareReport> {
  const gate = await Gate.over(sourceOf(pack));
  const sections = await listSections(gate);
  const pieces = new Map<string, Piece>();
  const leftOut = new Map<string, LeftOut["reason"]>();
  const addFolder = (path: string): void => {
    for (const folder of selfAndParents(path).reverse().slice(1)) {
      pieces.set(folder, { path: folder, kind: "folder" });
    }
  };
  const addFile = async (place: Place, path: string, isRecord: boolean): Promise<void> => {
    if (pieces.has(path) || place.state === "folder") return;
    if (place.state !== "file") leftOut.set(place.name, place.state);
    // What is not text may be an archive or a swap file, with anything inside it.
    else if (!isRecord && !(await isText(gate.chunks(place)))) leftOut.set(place.name, "not-text");
    else {
      addFolder(parentOf(path));
      pieces.set(path, { path, kind: "file", size: place.size, content: gate.chunks(place) });
    }
  };

  const record = foldPath(gate.manifest.name("messagesFile") ?? "/");
  for (const name of gate.manifest.names("sectionInventory")) {
    const place = await gate.locate(name);
    const path = join(...normalNames(name));
    if (place.state !== "folder") {
      await addFile(place, path, foldPath(path) === record);
      continue;
    }
    addFolder(path);
    for (const child of await gate.walk(place.path)) {
      if (child.state === "sealed" || isLitter(nameOf(child.name))) continue;
      const below = join(path, ...normalNames(child.name.slice(place.path.length)));
      if (isIncidental(child, place)) leftOut.set(child.name, "hidden");
      else await addFile(child, below, foldPath(below) === record);
    }
  }
  for (const { name, state, listed } of sections) {
    if (state === "sealed") leftOut.set(name, state);
    else if (!listed) leftOut.set(name, "unlisted");
  }

  // A name that was left out leaves both lists, so that the copy boots and checks clean.
  let manifest = withoutSections(gate.manifest, (name) => leftOut.has(name));
  if (![...pieces.keys()].some((path) => foldPath(path) === record)) {
    manifest = withoutKey(withoutKey(manifest, "messagesFile"), "messageCount");
  }
  const media = manifest.name("mediaReference");
  if (media !== undefined) leftOut.set(media, "media");
  const bytes = encode(withoutKey(manifest, "mediaReference").text);
  const shared = [...pieces.values()].flatMap(({ path, kind }) => (kind === "file" ? path : []));
  pieces.set(MANIFEST, { path: MANIFEST, kind: "file", size: bytes.length, content: [bytes] });

  await destination.receive({
    pack: { name: destination.name ?? gate.folderName ?? "pack.psi", pieces: [...pieces.values()] },
    // The gate looks at the seals again with every read.
    confirm: () => Promise.resolve(),
  });
  return { shared, leftOut: Array.from(leftOut, ([name, reason]) => ({ name, reason })) };
}
