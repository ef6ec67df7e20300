import { byCodePoint, foldName, isUnfinished } from "../container/names.js";
import { isAbsolute, leavesPack, normalNames } from "../container/paths.js";
import { type PathedChild, Tree } from "../container/tree.js";
import { PsiError, quote } from "../errors.js";
import { type OpenFile, readAll, type Storage } from "../storage/storage.js";
import { pathsBelow } from "./references.js";
import { SealSet } from "./seal-set.js";
import { Seals } from "./seals.js";

/**
 * Where `mediaReference` leads. It is `invalid` if it is absolute or stays inside the pack, and
 * `not-followed` if it leads anywhere but straight into a `*.media` folder beside the pack.
 */
export type MediaStatus = "found" | "missing" | "sealed" | "not-followed" | "invalid";

/** The pictures that travel beside a pack. */
export interface Media {
  /** `mediaReference` as the manifest has it. */
  readonly reference: string;
  readonly status: MediaStatus;
  /** The files that are not sealed, by their paths from the referenced folder. */
  files(): Promise<string[]>;
  /** The bytes of one of those files. */
  read(file: string): Promise<Uint8Array>;
}

/** A media folder, by its path from the folder that holds the pack. */
export interface MediaFolder {
  readonly storage: Storage;
  readonly tree: Tree;
  readonly path: string;
  readonly exists: boolean;
  /** Whether a seal names a path, which starts as the folder's own does. */
  isSealed(path: string): boolean;
  /** What is in it that no seal names, with the links to sealed files and the leftovers set apart. */
  contents(): Promise<Record<"open" | "linked" | "leftovers", PathedChild[]>>;
}

/** The folder that a reference leads to, by default the pack's own, if it is there and may be used. */
export async function followMedia(
  seals: Seals,
  reference = seals.stored.manifest.name("mediaReference") ?? "",
): Promise<MediaFolder | Exclude<MediaStatus, "found">> {
  const folder = await locateMedia(seals, reference);
  return typeof folder === "string" || folder.exists ? folder : "missing";
}

/** Follows a reference as far as is safe. What is sealed by reference is not even looked at. */
export async function locateMedia(
  seals: Seals,
  reference: string,
): Promise<MediaFolder | Exclude<MediaStatus, "found">> {
  const [up, ...names] = normalNames(reference);
  const top = foldName(names[0] ?? "");
  const { storage: pack, limits } = seals.source;
  if (isAbsolute(reference) || !leavesPack(reference) || top === foldName(pack.name ?? "/")) {
    return "invalid";
  }
  if (up !== ".." || !top.endsWith(".media")) return "not-followed";

  await seals.readInnerPacks();
  const sealed = new SealSet();
  for (const each of seals.references) {
    for (const path of pathsBelow(each, (name) => foldName(name) === top)) {
      sealed.add(`${top}/${path}`);
    }
  }
  // A seal on the folder that holds the pack covers the pack and its media alike.
  if (seals.covers("") || sealed.covers(names.join("/"))) return "sealed";
  const storage = pack.parent;
  if (!storage) return "missing";
  const tree = new Tree(storage, limits);
  const { path, entry, steps, fault } = await tree.route("", names);
  if (fault || steps.length > names.length || foldName(path) !== foldName(names.join("/"))) {
    return "not-followed";
  }
  if (entry && entry.kind !== "folder") return "missing";

  const contents: MediaFolder["contents"] = async () => {
    const open: PathedChild[] = [];
    const linked: PathedChild[] = [];
    const leftovers: PathedChild[] = [];
    const enters = ({ name, path }: PathedChild): boolean =>
      !isUnfinished(name) && !sealed.covers(path);
    for (const child of await tree.below(path, enters)) {
      if (sealed.covers(child.path, "by-name") || isUnfinished(child.name)) continue;
      if (sealed.covers(child.path)) {
        leftovers.push(child);
        continue;
      }
      const found = await storage.stat(child.path);
      ((await seals.isLinkToSealed(child.path, found, storage)) ? linked : open).push(child);
    }
    return { open, linked, leftovers };
  };
  const isSealed = (path: string): boolean => sealed.covers(path);
  return { storage, tree, path, exists: entry !== undefined, isSealed, contents };
}

/** A pack's media, as callers see it. */
export async function mediaOf(seals: Seals): Promise<Media | undefined> {
  const reference = seals.stored.manifest.name("mediaReference");
  if (reference === undefined) return undefined;
  let folder = await followMedia(seals, reference);
  let listing: Map<string, () => Promise<OpenFile>> | undefined;
  const list = async (): Promise<NonNullable<typeof listing>> => {
    if (await seals.outdated("")) {
      folder = await followMedia((seals = await Seals.read(seals.source)), reference);
      listing = undefined;
    }
    if (typeof folder === "string") return new Map();
    const { storage, path: top } = folder;
    return (listing ??= new Map(
      (await folder.contents()).open
        .filter(({ kind }) => kind === "file")
        .map(({ path }) => [path.slice(top.length + 1), () => storage.open(path)]),
    ));
  };
  return {
    reference,
    status: typeof folder === "string" ? folder : "found",
    files: async () => [...(await list()).keys()].sort(byCodePoint),
    async read(name) {
      const open = (await list()).get(name);
      if (!open) throw new PsiError("not-found", `${quote(name)} is not in the media.`);
      return readAll(open());
    },
  };
}
