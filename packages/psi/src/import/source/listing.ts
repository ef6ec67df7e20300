import { byCodePoint, foldName, isLitter, isPackName, MANIFEST } from "../../container/names.js";
import { nameOf } from "../../container/paths.js";
import { type PathedChild, Tree } from "../../container/tree.js";
import { PsiError } from "../../errors.js";
import { type Limits, limitsOf } from "../../limits.js";
import type { Storage } from "../../storage/storage.js";
import type { Skips } from "../report.js";
import { headOf, type SourceFile } from "./file.js";

const PRIVATE = /^(\..*|users?\.json|secrets(\.json)?|credentials(\.\w+)?|.*\.(pem|key))$/i;

/** Finds the file that a link leads to outside the source, if that link may be followed. */
export type OutsideLinks = (path: string) => Promise<SourceFile | undefined>;

/** The files of a folder or zip. What is private, and any pack, is noted and never opened. */
export async function listFiles(
  storage: Storage,
  { skips, limits }: { skips: Skips; limits: Limits },
  followOutside?: OutsideLinks,
): Promise<SourceFile[]> {
  const tree = new Tree(storage, limits);
  if (await isPack(storage, tree, "", storage.name)) {
    const message = "The source is a .psi pack. Copy it instead of importing it.";
    throw new PsiError("invalid", message, "source-is-pack");
  }

  const isWanted = async ({ name, path, kind }: PathedChild): Promise<boolean> => {
    if (isLitter(name) || name === "__MACOSX") return false;
    if (PRIVATE.test(name)) skips.add("private", path);
    else if (kind === "other" || name === "node_modules") skips.add("other-file", path);
    else if (kind === "folder" && (await isPack(storage, tree, path, name)))
      skips.add("pack", path);
    else return true;
    return false;
  };
  const files = new Map<string, SourceFile>();
  const links: string[] = [];
  for (const child of await tree.below("", isWanted)) {
    if (child.kind === "folder" || !(await isWanted(child))) continue;
    if (child.kind === "link") links.push(child.path);
    else files.set(child.path, await fileAt(storage, child.path));
  }
  for (const path of links) {
    const route = await tree.route("", path.split("/"));
    // Only what would be read anyway: notes.md may be a link to .env.
    const target = route.fault === "outside" ? await followOutside?.(path) : files.get(route.path);
    if (target && extensionOf(target.path) === extensionOf(path)) {
      files.set(path, { ...target, path });
    } else skips.add("link", path);
  }
  return [...files.values()].sort((a, b) => byCodePoint(a.path, b.path));
}

/** Whether a storage holds a pack, however broken. A `manifest.json` of something else makes none. */
export function holdsPack(storage: Storage): Promise<boolean> {
  return isPack(storage, new Tree(storage, limitsOf({})), "", storage.name);
}

/** Read as a workspace, a pack would give up its sealed sections. */
async function isPack(storage: Storage, tree: Tree, folder: string, name = ""): Promise<boolean> {
  const children = await tree.list(folder);
  const manifest = children.find(({ name }) => foldName(name) === MANIFEST);
  if (isPackName(name) && children.length > 0) return true;
  if (manifest?.kind !== "file") return manifest !== undefined;
  return /"(identityName|sectionInventory|sealed)"/.test(
    await headOf(await fileAt(storage, manifest.path)),
  );
}

async function fileAt(storage: Storage, path: string): Promise<SourceFile> {
  return { path, size: (await storage.stat(path))?.size ?? 0, open: () => storage.open(path) };
}

function extensionOf(path: string): string | undefined {
  return nameOf(path).toLowerCase().split(".").at(-1);
}

/**
 * A storage over a zip or a browser's files starts at the folder with a manifest, if there is one.
 * What lies beside that folder belongs to the source too.
 */
export async function wholeOf(storage: Storage): Promise<Storage> {
  const { parent, name = "" } = storage;
  const beside = (await parent?.list("")) ?? [];
  const hasMore = beside.some((child) => child.name !== name && !isLitter(child.name));
  return parent && hasMore ? parent : storage;
}
