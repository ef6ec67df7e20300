import { parentOf } from "../container/paths.js";
import { PsiError, quote } from "../errors.js";
import type { Manifest } from "../manifest/manifest.js";
import type { Edit } from "./edit.js";
import { withNewSection } from "./inventory.js";
import { withKeptListing } from "./kept-listing.js";
import { inTheWay } from "./lookup.js";
import { recountAfter } from "./message-count.js";
import { checkOpenName } from "./open-names.js";
import { checkNotLedger, put } from "./sections.js";
import { findVersion } from "./versions.js";

/** Brings back the version that is `back` changes old. What it replaces is kept in turn. */
export async function restore(edit: Edit, name: string, back: number): Promise<void> {
  const target = await edit.locate(name);
  const { path, sealed } = target;
  const { version, kind, file: kept } = await findVersion(edit.seals, name, path, back);
  if (version.sealed && !sealed) {
    throw new PsiError("sealed", `That version was sealed. Seal ${quote(name)} to restore it.`);
  }
  const suffix = kind === "folder" ? "/" : "";
  const listed = async (): Promise<Manifest> =>
    (target.entry ? undefined : await withKeptListing(edit, path)) ??
    withNewSection(edit, name, target, suffix);
  if (!version.sealed && edit.seals.isLeftover(path)) checkOpenName(edit, name, target);
  if (kind === "file") {
    const file = await edit.locateFile(name);
    checkNotLedger(file);
    return put(edit, name, file, { content: kept.read(), mode: kept.mode, listed });
  }
  if (target.entry) {
    throw inTheWay(name);
  }
  await edit.writer.makeFolder(parentOf(path));
  await edit.commit(await listed(), () => edit.writer.rename(version.path, path));
  await recountAfter(edit, path);
}
