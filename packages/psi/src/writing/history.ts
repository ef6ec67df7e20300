import { HISTORY } from "../container/names.js";
import { foldPath, join, nameOf, parentOf } from "../container/paths.js";
import { PsiError } from "../errors.js";
import type { Seals, Verdict } from "../seal/seals.js";
import { chunksOf } from "../storage/storage.js";
import type { Edit } from "./edit.js";

// The history mirrors the pack: `.psi-history/facts.md/0002_20270102T030405Z_open` is the second
// text that facts.md lost, with when it lost it and whether it was sealed then.

const VERSION = /^(\d+)_(\d{4})(\d\d)(\d\dT\d\d)(\d\d)(\d\dZ)_(open|sealed)$/;

const LISTING = ".psi-listing.json";

/** A file, link or folder that the history keeps. */
export interface KeptVersion {
  readonly path: string;
  readonly number: number;
  /** When it was replaced or removed, in ISO 8601. */
  readonly time: string;
  readonly sealed: boolean;
}

/** The folder for one section's versions, as the storage spells it. */
async function folderFor(
  seals: Seals,
  section: string,
): Promise<{ path: string; exists: boolean }> {
  const wanted = join(HISTORY, section);
  const { path, entry, fault } = await seals.tree.route("", wanted.split("/"));
  if (fault || foldPath(path) !== foldPath(wanted) || (entry && entry.kind !== "folder")) {
    throw new PsiError("invalid", `${HISTORY} holds a link or file where a folder should be.`);
  }
  return { path, exists: entry !== undefined };
}

/** The versions of a section, newest first. */
export async function versionsOf(seals: Seals, section: string): Promise<KeptVersion[]> {
  const folder = await folderFor(seals, section);
  const children = folder.exists ? await seals.tree.list(folder.path) : [];
  return children
    .filter(({ name }) => VERSION.test(name))
    .map(({ name, path }) => ({
      path,
      number: parseInt(name),
      time: name.replace(VERSION, "$2-$3-$4:$5:$6"),
      sealed: name.endsWith("sealed"),
    }))
    .sort((a, b) => b.number - a.number);
}

/** Where the history notes how a removed section was listed. */
export async function listingPath(seals: Seals, section: string): Promise<string> {
  return join((await folderFor(seals, section)).path, LISTING);
}

/** Makes the history ready for use, which seals it first. */
export async function openHistory(edit: Edit): Promise<void> {
  const { exists } = await folderFor(edit.seals, "");
  await edit.declare([`${HISTORY}/`]);
  if (exists) await edit.sweep(HISTORY);
  else await edit.writer.makeFolder(HISTORY);
}

/** Where the next version of a section goes. The history must be open. */
export async function nextVersion(edit: Edit, { path, sealed }: Verdict): Promise<string> {
  const [newest] = await versionsOf(edit.seals, path);
  const folder = await folderFor(edit.seals, path);
  await edit.writer.makeFolder(folder.path);
  const time = new Date().toISOString().replace(/[-:]|\.\d+/g, "");
  return join(
    folder.path,
    `${padded((newest?.number ?? 0) + 1)}_${time}_${sealed ? "sealed" : "open"}`,
  );
}

/** Copies a file into the history. Moving it would take its hard links under that seal too. */
export async function keepFile(edit: Edit, file: Verdict): Promise<void> {
  await edit.replace({
    path: await nextVersion(edit, file),
    content: chunksOf(() => edit.storage.open(file.path)),
    // A sealed file may have relied on its folder to keep other users out.
    mode: file.sealed ? 0o600 : file.entry?.mode,
    stamp: undefined,
    stagedIn: HISTORY,
  });
}

/** Gives a section's versions to its new name, as newer than any that the name already had. */
export async function moveHistory(edit: Edit, from: string, to: string): Promise<void> {
  const { seals, writer } = edit;
  const [old, now] = [await folderFor(seals, from), await folderFor(seals, to)];
  if (!old.exists || old.path === now.path) return;
  if (!now.exists) {
    await writer.makeFolder(parentOf(now.path));
    return writer.rename(old.path, now.path);
  }
  const [newest] = await versionsOf(seals, to);
  for (const { path, number } of await versionsOf(seals, from)) {
    const name = nameOf(path).replace(/^\d+/, padded((newest?.number ?? 0) + number));
    await writer.rename(path, join(now.path, name));
  }
  for (const { name, kind } of await seals.tree.list(old.path)) {
    if (kind === "folder" && !VERSION.test(name))
      await moveHistory(edit, join(from, name), join(to, name));
  }
}

function padded(number: number): string {
  return String(number).padStart(4, "0");
}
