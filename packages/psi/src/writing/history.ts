import { HISTORY } from "../container/names.js";
import { foldPath, join, parentOf } from "../container/paths.js";
import { PsiError } from "../errors.js";
import type { Seals, Verdict } from "../seal/seals.js";
import { chunksOf } from "../storage/storage.js";
import type { Edit } from "./edit.js";
import {
  after,
  type KeptVersion,
  newestFirst,
  parseVersion,
  versionName,
} from "./version-names.js";

const LISTING = ".psi-listing.json";

/** The folder for one section's versions, as the storage spells it. */
export async function folderFor(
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
    .flatMap(({ name, path }) => {
      const version = parseVersion(name);
      return version ? { ...version, path, section } : [];
    })
    .sort(newestFirst);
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
export async function nextVersion(
  edit: Edit,
  { path, sealed }: Verdict,
  start?: string,
): Promise<string> {
  const next = after(await versionsOf(edit.seals, path));
  const folder = await folderFor(edit.seals, path);
  await edit.writer.makeFolder(folder.path);
  return join(folder.path, versionName({ ...next, sealed, start }));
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
  let older = await versionsOf(seals, to);
  for (const version of (await versionsOf(seals, from)).reverse()) {
    const moved = { ...version, ...after(older, version.time) };
    await writer.rename(version.path, join(now.path, versionName(moved)));
    older = [moved];
  }
  for (const { name, kind } of await seals.tree.list(old.path)) {
    if (kind === "folder" && !parseVersion(name))
      await moveHistory(edit, join(from, name), join(to, name));
  }
}
