import { chmod, lstat, mkdir, readdir, rmdir, symlink, unlink } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { mapOverlapping } from "../collections.js";
import { foldName, MANIFEST } from "../container/names.js";
import type { FolderCopy, PackCopy, Piece } from "../copying/destination.js";
import { PsiError, quote } from "../errors.js";
import { createFile, holdable, move, syncFolder } from "./durable.js";
import { absent, systemCode } from "./failures.js";
import { staging } from "./staging.js";

/** The Finder leaves this in a folder that was only looked at. */
const FINDER_FILE = ".DS_Store";

/** Stores a copy as a folder that was absent or empty, with its media beside it. */
export async function receiveFolder(home: string, copy: PackCopy): Promise<void> {
  const { pack, media } = copy;
  const beside = (name: string): string => join(dirname(home), name);
  if (!(await isVacant(home))) throw occupied(home);
  if (media && (media.name === pack.name || !(await isVacant(beside(media.name))))) {
    const message = `${quote(beside(media.name))} is already in use, and the pictures would go there.`;
    throw new PsiError("occupied", message, "media-in-use");
  }
  await staging(home, async (folder) => {
    for (const each of media ? [pack, media] : [pack]) {
      await writeFolder(join(folder, each.name), each);
    }
    await copy.confirm();
    // The pack comes last, so that wherever it is found, its media is there too.
    if (media) await settle(join(folder, media.name), beside(media.name));
    await settle(join(folder, pack.name), home).catch(async (error: unknown) => {
      if (media) await move(beside(media.name), join(folder, media.name));
      throw error;
    });
  });
}

function occupied(path: string): PsiError {
  const message = `${quote(path)} is already in use. A folder is never merged or written over.`;
  return new PsiError("occupied", message, "destination-in-use");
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
    const path = join(top, holdable(piece.path));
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
  await mapOverlapping(files, place).catch(clash);
  for (const { path } of [...folders, { path: "" }]) await syncFolder(join(top, path));
}

function clash(error: unknown): never {
  if (systemCode(error) !== "EEXIST") throw error;
  throw new PsiError("ambiguous", "Two names in the pack are one name on this disk.");
}
