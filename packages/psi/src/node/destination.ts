import {
  chmod,
  link,
  lstat,
  mkdir,
  mkdtemp,
  readdir,
  rename,
  rm,
  rmdir,
  symlink,
  unlink,
} from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import type { PackCopy, Destination, FolderCopy, Piece } from "../copying/destination.js";
import { foldName, isPackName, MANIFEST, STAGED } from "../container/names.js";
import { encode } from "../container/text.js";
import { PsiError, quote } from "../errors.js";
import { createFile, makeFolder, move, syncFolder } from "./durable.js";
import { absent, failed, systemCode } from "./failures.js";
import { outerPacks } from "./outer-packs.js";

/** How many files are written at once, so that their waits for the disk overlap. */
const FILES_AT_ONCE = 16;

/**
 * A zip if the path ends with `.zip`, and otherwise the folder that the pack is to be. It must be
 * absent or an empty folder. Everything is written beside it first, and then renamed.
 */
export function destinationAt(path: string): Destination {
  const home = resolve(path);
  const zipped = /\.zip$/i.test(home);
  const stem = basename(home).replace(/\.zip$/i, "");
  const receive = async (copy: PackCopy): Promise<void> => {
    await checkOutsidePacks(home);
    if (home === process.cwd()) {
      // The rename would leave this process, and its shell, in a folder that no longer exists.
      throw new PsiError("occupied", "The working folder cannot become the pack. Name one in it.");
    }
    await (zipped ? receiveZip(home, copy) : receiveFolder(home, copy)).catch(failed);
  };
  return { name: !zipped || isPackName(stem) ? stem : undefined, keepsGit: !zipped, receive };
}

async function checkOutsidePacks(home: string): Promise<void> {
  const [outer] = await outerPacks(home);
  if (outer) throw new PsiError("invalid", `Nothing is put inside the pack ${quote(outer)}.`);
}

function occupied(path: string, advice = "A pack is never merged or written over."): PsiError {
  return new PsiError("occupied", `${quote(path)} is already in use. ${advice}`);
}

async function isVacant(path: string): Promise<boolean> {
  const found = await lstat(path).catch(absent);
  if (!found) return true;
  return found.isDirectory() && (await readdir(path)).every((name) => name === FINDER_FILE);
}

/** The Finder leaves this in a folder that was only looked at. */
const FINDER_FILE = ".DS_Store";

/** Lends a folder beside `home` that only its owner can enter, and that no reader looks into. */
async function staging(home: string, work: (folder: string) => Promise<void>): Promise<void> {
  await makeFolder(dirname(home));
  const folder = await mkdtemp(join(dirname(home), STAGED));
  try {
    await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function receiveFolder(home: string, copy: PackCopy): Promise<void> {
  const { pack, media } = copy;
  const beside = (name: string): string => join(dirname(home), name);
  if (!(await isVacant(home))) throw occupied(home);
  if (media && (media.name === pack.name || !(await isVacant(beside(media.name))))) {
    throw occupied(beside(media.name), "Copy into another folder, or leave the media out.");
  }
  await staging(home, async (folder) => {
    for (const each of media ? [pack, media] : [pack]) {
      await unpack(join(folder, each.name), each);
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

async function unpack(top: string, { pieces, mode }: FolderCopy): Promise<void> {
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

async function receiveZip(home: string, copy: PackCopy): Promise<void> {
  const { zipDestination } = await import("../zip/destination.js");
  await receiveFile(home, async (staged) => {
    const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
    const written = createFile(staged, readable).catch(async (error: unknown) => {
      await readable.cancel(error).catch(() => undefined);
      throw error;
    });
    const [disk, zip] = await Promise.allSettled([written, zipDestination(writable).receive(copy)]);
    for (const result of [disk, zip]) if (result.status === "rejected") throw result.reason;
  });
}

/** Writes a text, such as a Modelfile, to a file that must be absent. It appears whole or not at all. */
export async function createTextFile(path: string, text: string): Promise<void> {
  const home = resolve(path);
  await checkOutsidePacks(home);
  await receiveFile(home, (staged) => createFile(staged, [encode(text)])).catch(failed);
}

async function receiveFile(home: string, write: (staged: string) => Promise<void>): Promise<void> {
  const taken = occupied(home, "A file is never written over.");
  if (await lstat(home).catch(absent)) throw taken;
  await staging(home, async (folder) => {
    const staged = join(folder, basename(home));
    await write(staged);
    // Unlike a rename, a link fails if the name is taken. A memory stick has no links.
    await link(staged, home).catch(async (error: unknown) => {
      if (systemCode(error) === "EEXIST" || (await lstat(home).catch(absent))) throw taken;
      await rename(staged, home);
    });
    await syncFolder(dirname(home));
  });
}
