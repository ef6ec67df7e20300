import { byCodePoint, foldName } from "../container/names.js";
import { isAbsolute, leavesPack, normalNames } from "../container/paths.js";
import { type Branch, Tree } from "../container/tree.js";
import { PsiError, quote } from "../errors.js";
import { type Storage, withFile } from "../storage/storage.js";
import { pathsBelow } from "./references.js";
import { SealSet } from "./seal-set.js";
import type { Seals } from "./seals.js";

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

/** A media folder that was found, by its path from the folder that holds the pack. */
export interface MediaFolder {
  readonly storage: Storage;
  readonly path: string;
  /** What is in it that no seal covers. */
  contents(): Promise<Branch[]>;
}

/** Follows a reference as far as is safe. What is sealed by reference is not even looked at. */
export async function followMedia(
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

  const sealed = new SealSet();
  const addReferences = (): void => {
    for (const each of seals.references) {
      if (normalNames(each).every((name) => name === "..")) sealed.add("");
      for (const path of pathsBelow(each, (name) => foldName(name) === top)) {
        sealed.add(`${top}/${path}`);
      }
    }
  };
  addReferences();
  if (sealed.covers(names.join("/"))) return "sealed";
  const storage = pack.parent;
  if (!storage) return "missing";
  const tree = new Tree(storage, limits);
  const { path, entry, steps, fault } = await tree.route("", names);
  if (fault || steps.length > names.length || foldName(path) !== foldName(names.join("/"))) {
    return "not-followed";
  }
  if (entry?.kind !== "folder") return "missing";

  const contents = async (): Promise<Branch[]> => {
    await seals.survey();
    addReferences();
    const open: Branch[] = [];
    for (const branch of await tree.below(path, (folder) => !sealed.covers(folder.path))) {
      if (sealed.covers(branch.path)) continue;
      const found = await storage.stat(branch.path);
      if (!(await seals.sharesWithSealed(found?.sharedId))) open.push(branch);
    }
    return open;
  };
  return { storage, path, contents };
}

/** A pack's media, as callers see it. */
export async function mediaOf(seals: Seals): Promise<Media | undefined> {
  const reference = seals.stored.manifest.name("mediaReference");
  if (reference === undefined) return undefined;
  const folder = await followMedia(seals, reference);
  const found = typeof folder === "string" ? undefined : folder;
  let listing: Promise<Set<string>> | undefined;
  const list = async (): Promise<Set<string>> => {
    const files = (await found?.contents())?.filter(({ kind }) => kind === "file") ?? [];
    return new Set(files.map(({ path }) => path.slice(`${found?.path ?? ""}/`.length)));
  };
  return {
    reference,
    status: typeof folder === "string" ? folder : "found",
    files: async () => [...(await (listing ??= list()))].sort(byCodePoint),
    async read(file) {
      if (!found || !(await (listing ??= list())).has(file)) {
        throw new PsiError("not-found", `${quote(file)} is not among the open media.`);
      }
      return withFile(found.storage.open(`${found.path}/${file}`), (open) =>
        open.read(0, open.size),
      );
    },
  };
}
