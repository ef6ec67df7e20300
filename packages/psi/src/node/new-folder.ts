import { chmod, lstat, mkdir, readdir, rename, rmdir, symlink, unlink } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { foldName, MANIFEST } from "../container/names.js";
import type { FolderCopy, PackCopy, Piece } from "../copying/destination.js";
import { PsiError } from "../errors.js";
import { createFile, move, syncFolder } from "./durable.js";
import { absent, systemCode } from "./failures.js";
import { occupied, staging } from "./staging.js";

/** How many files are written at once, so that their waits for the disk overlap. */
const FILES_AT_ONCE = 16;

/** The Finder leaves this in a folder that was only looked at. */
const FINDER_FILE = ".DS_Store";

/** Stores a copy as a folder that was absent or empty, with its media beside it. */
export async function receiveFolder(home: string, copy: PackCopy): Promise<void> {
  const { pack, media } = copy;
  const beside = (name: string): string => join(dirname(home), name);
  if (!(await isVacant(home))) throw occupied(home);
  if (media && (media.name === pack.name || !(await isVacant(beside(media.name))))) {
    throw occupied(beside(media.name), "Copy into another folder, or leave the media out.");
  }
  await staging(home, async (folder) => {
    for (const each of media ? [pack, media] : [pack]) {
      await writeFolder(join(folder, each.name), each);
    }
    await copy.confirm();
    // The pack comes last, so that wherever it is found, its media is there too.
    if (media) await settle(join(folder, media.name), beside(media.name));
    await settle(join(folder, pack.name), home).catch(async (error: unknown) => {
      if (media) await rename(beside(media.name), join(folder, media.name));
      throw error;
    });
  });
}

async function isVacant(path: string): Promise<boolean> {
  const found = await lstat(path).catch(absent);
  if (!found) return true;
  return found.isDirectory() && (await readdir(path)).every((name) => name === FINDER_FILE);
}

/** Renames a folder into place. The system refuses if anything has moved in meanwhile. */
async function settle(from: string, to: string): Promise<void> {
  try {
    // An empty folder that was made private for the pack stays so.
    const present = await lstat(to).catch(absent);
    if (present?.isDirectory()) await chmod(from, present.mode & (await lstat(from)).mode);
    await unlink(join(to, FINDER_FILE)).catch(absent);
    await rmdir(to).catch((error: unknown) => {
      if (systemCode(error) !== "ENOENT") throw error;
    });
    await move(from, to);
  } catch (error) {
    const taken = ["ENOTEMPTY", "EEXIST", "ENOTDIR"].includes(systemCode(error) ?? "");
    throw taken ? occupied(to) : error;
  }
}

async function writeFolder(top: string, { pieces, mode }: FolderCopy): Promise<void> {
  const place = async (piece: Piece): Promise<void> => {
    const path = join(top, piece.path);
    if (piece.kind === "folder") await mkdir(path, { mode: (piece.mode ?? 0o777) | 0o700 });
    else if (piece.kind === "link") await symlink(piece.target, path);
    else await createFile(path, piece.content, piece.mode, piece.modified);
  };
  const folders = pieces.filter(({ kind }) => kind === "folder");
  const isSeal = ({ kind, path }: Piece): boolean =>
    kind === "link" || foldName(basename(path)) === MANIFEST;
  const others = pieces.filter(({ kind }) => kind !== "folder");

  // Folders come first, so that no link can stand in for one. Manifests and links come next, so
  // that a copy that is killed half way has its seals before it has anything sealed.
  await place({ path: "", kind: "folder", mode });
  for (const piece of [...folders, ...others.filter(isSeal)]) await place(piece).catch(clash);
  const files = others.filter((piece) => !isSeal(piece));
  for (let at = 0; at < files.length; at += FILES_AT_ONCE) {
    const placed = await Promise.allSettled(files.slice(at, at + FILES_AT_ONCE).map(place));
    for (const result of placed) if (result.status === "rejected") clash(result.reason);
  }
  for (const { path } of [...folders, { path: "" }]) await syncFolder(join(top, path));
}

function clash(error: unknown): never {
  if (systemCode(error) !== "EEXIST") throw error;
  throw new PsiError("ambiguous", "Two names in the pack are one name on this disk.");
}
