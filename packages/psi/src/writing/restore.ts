import { parentOf } from "../container/paths.js";
import { PsiError, quote } from "../errors.js";
import { isCount, type Manifest } from "../manifest/manifest.js";
import { chunksOf } from "../storage/storage.js";
import type { Edit } from "./edit.js";
import { versionsOf } from "./history.js";
import { withNewSection } from "./inventory.js";
import { withKeptListing } from "./kept-listing.js";
import { inTheWay } from "./lookup.js";
import { recountAfter } from "./message-count.js";
import { checkOpenName } from "./open-names.js";
import { checkNotLedger, put } from "./sections.js";

/** Brings back the version that is `back` changes old. What it replaces is kept in turn. */
export async function restore(edit: Edit, name: string, back: number): Promise<void> {
  if (!isCount(back)) throw new PsiError("invalid", "A version is counted back from 1.");
  const target = await edit.locate(name);
  const { path, sealed } = target;
  const version = (await versionsOf(edit.seals, path))[back - 1];
  const kept = version && (await edit.storage.stat(version.path));
  if (!kept) throw new PsiError("not-found", `The history has no such version of ${quote(name)}.`);
  if (version.sealed && !sealed) {
    throw new PsiError("sealed", `That version was sealed. Seal ${quote(name)} to restore it.`);
  }
  const suffix = kept.kind === "folder" ? "/" : "";
  const listed = async (): Promise<Manifest> =>
    (target.entry ? undefined : await withKeptListing(edit, path)) ??
    withNewSection(edit, name, target, suffix);
  if (!version.sealed && edit.seals.isLeftover(path)) checkOpenName(edit, name, target);
  if (kept.kind === "file") {
    const content = chunksOf(() => edit.storage.open(version.path));
    const file = await edit.locateFile(name);
    checkNotLedger(file);
    return put(edit, name, file, { content, mode: kept.mode, listed });
  }
  if (target.entry) {
    throw inTheWay(name);
  }
  await edit.writer.makeFolder(parentOf(path));
  await edit.commit(await listed(), () => edit.writer.rename(version.path, path));
  await recountAfter(edit, path);
}
