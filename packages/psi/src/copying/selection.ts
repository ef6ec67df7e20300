import { CHATS, CUSTODY, isLitter, MESSAGES } from "../container/names.js";
import {
  foldPath,
  join,
  nameOf,
  normalNames,
  normalPath,
  parentOf,
  selfAndParents,
} from "../container/paths.js";
import { isSyncCopy } from "../container/sync-copies.js";
import { isText } from "../container/text.js";
import type { Manifest } from "../manifest/manifest.js";
import { listSections } from "../reading/sections.js";
import type { Gate } from "../seal/gate.js";
import { isIncidental, type Place, type PlaceState, refusal } from "../seal/place.js";
import { SealSet } from "../seal/seal-set.js";
import { sharedManifest } from "./shared-manifest.js";

/** What a copy for someone else holds besides the listed, open sections, or in spite of them. */
export interface SelectionOptions {
  /** Whether `messagesFile` and `chats/` go. Default false: they hold another person's words. */
  readonly withMessages?: boolean | undefined;
  /** Whether CUSTODY.md goes. Default false: it tells who held the identity, where and when. */
  readonly withCustody?: boolean | undefined;
  /** Files and folders to keep back. A name that is not in the pack is refused, as it may be a slip. */
  readonly without?: readonly string[] | undefined;
}

/** The kinds of those options, for `checkOptions`. */
export const SELECTION_OPTIONS = {
  withMessages: "boolean",
  withCustody: "boolean",
  without: "names",
} as const;

/** Something of the pack that is not in a shared copy. */
export interface LeftOut {
  readonly name: string;
  /**
   * `messages`, `custody` and `without` follow from the options. `hidden` is a dotfile in a listed
   * folder, `sealed-copy` what a folder holds that passes for a sealed file, `sync-copy` a sync tool's
   * conflicted copy, and `key` a manifest key that names something sealed. A state is why it was not read.
   */
  readonly reason:
    | KeptBack
    | "unlisted"
    | "not-text"
    | "hidden"
    | "media"
    | "key"
    | "sealed-copy"
    | "sync-copy"
    | Exclude<PlaceState, "file" | "folder">;
}

type KeptBack = "messages" | "custody" | "without";

/** What may be given away. */
export interface Selection {
  /** Each file by its path in the copy, with the place from which the gate reads it. */
  readonly files: { readonly path: string; readonly place: Place }[];
  /** Each folder before its contents. */
  readonly folders: string[];
  /** The pack's manifest, naming only what goes. */
  readonly manifest: Manifest;
  /** Names that a seal hides are not among these. */
  readonly leftOut: LeftOut[];
}

/** Chooses the listed, open, plain-text sections, as far as the options allow. */
export async function selectShared(gate: Gate, options: SelectionOptions): Promise<Selection> {
  const sections = await listSections(gate);
  const keptBack = await keptBackBy(gate, options);
  const messagesFile = gate.manifest.name("messagesFile");
  const files = new Map<string, Place>();
  const folders = new Set<string>();
  const leftOut = new Map<string, LeftOut["reason"]>();
  const addFolder = (path: string): void => {
    for (const folder of selfAndParents(path).reverse().slice(1)) folders.add(folder);
  };
  const faultOf = async (place: Place, path: string): Promise<LeftOut["reason"] | undefined> => {
    if (place.state !== "file" && place.state !== "folder") return place.state;
    if (isSyncCopy(path) || isSyncCopy(place.path)) return "sync-copy";
    const reason = keptBack(place);
    // A torn message may end inside a character.
    if (reason || place.state === "folder" || foldPath(path) === foldPath(messagesFile ?? "/")) {
      return reason;
    }
    // What is not text may be an archive or a swap file, with anything inside it.
    return (await isText(gate.chunks(place))) ? undefined : "not-text";
  };
  const add = async (place: Place, path: string): Promise<void> => {
    if (files.has(path)) return;
    const fault = await faultOf(place, path);
    if (fault) leftOut.set(place.name, fault);
    else if (place.state === "folder") addFolder(path);
    else {
      addFolder(parentOf(path));
      files.set(path, place);
    }
  };

  // To ask for these is to name them, so they need not be in the inventory.
  const asked = [options.withMessages && messagesFile, options.withCustody && CUSTODY];
  const unlisted = asked.flatMap((name) =>
    name && gate.manifest.listing(name) === "unlisted" ? name : [],
  );
  for (const name of [...gate.manifest.names("sectionInventory"), ...unlisted]) {
    const place = await gate.locate(name);
    const path = normalPath(name);
    await add(place, path);
    if (place.state !== "folder" || leftOut.has(name)) continue;
    for (const child of await gate.walk(place.path)) {
      if (isLitter(nameOf(child.name))) continue;
      if (child.withheldAs) leftOut.set(name.replace(/[\\/]*$/, "/…"), "sealed-copy");
      if (child.state === "sealed") continue;
      if (isIncidental(child, place)) leftOut.set(child.name, "hidden");
      else await add(child, join(path, ...normalNames(child.name.slice(place.path.length))));
    }
  }
  const sent = new Set([...files.keys(), ...folders].map(foldPath));
  for (const { name, state, listed } of sections) {
    if (state === "sealed") leftOut.set(name, state);
    else if (!listed && !sent.has(foldPath(name)))
      leftOut.set(name, isSyncCopy(name) ? "sync-copy" : "unlisted");
  }

  const media = gate.manifest.name("mediaReference");
  if (media !== undefined) leftOut.set(media, "media");
  const goes = (name: string): boolean =>
    !leftOut.has(name) && (sent.has(foldPath(name)) || foldPath(name) === "");
  const { manifest, droppedKeys } = sharedManifest(gate, goes);
  return {
    files: Array.from(files, ([path, place]) => ({ path, place })),
    folders: [...folders],
    manifest,
    leftOut: [
      ...Array.from(leftOut, ([name, reason]) => ({ name, reason })),
      ...droppedKeys.map((name) => ({ name, reason: "key" as const })),
    ],
  };
}

/** Tells why the options keep a place back, if they do. Like a seal, that holds for any spelling or link. */
async function keptBackBy(
  gate: Gate,
  { withMessages, withCustody, without = [] }: SelectionOptions,
): Promise<(place: Place) => KeptBack | undefined> {
  const sets = { without: new SealSet(), messages: new SealSet(), custody: new SealSet() };
  const keepBack = async (reason: KeptBack, name: string): Promise<Place> => {
    const place = await gate.locate(name);
    if (place.state !== "outside") {
      sets[reason].add(normalPath(name));
      sets[reason].add(place.path);
    }
    return place;
  };
  for (const name of without) {
    const place = await keepBack("without", name);
    if (place.state === "missing" || place.state === "outside" || place.state === "manifest") {
      throw refusal(place);
    }
  }
  for (const [folder, manifest] of await gate.manifests()) {
    const conversations = [manifest.name("messagesFile") ?? MESSAGES, MESSAGES, CHATS];
    if (!withMessages) {
      for (const name of conversations) await keepBack("messages", join(folder, name));
    }
    if (!withCustody) await keepBack("custody", join(folder, CUSTODY));
  }
  // A backup of the messages is still the messages, but "Chapter 2.md" is not "Chapter.md".
  return ({ name, path }) =>
    (["without", "messages", "custody"] as const).find((reason) =>
      [normalPath(name), path].some((each) =>
        sets[reason].covers(each, reason === "without" ? "by-name" : undefined),
      ),
    );
}
