import { parentOf } from "../container/paths.js";
import { PsiError, quote } from "../errors.js";
import { withoutSections } from "../manifest/edits.js";
import { refusal } from "../seal/place.js";
import type { Edit } from "./edit.js";
import { keepFile, nextVersion, openHistory } from "./history.js";
import { keepListing } from "./kept-listing.js";
import { entriesFor, locateItself } from "./lookup.js";
import { recountAfter } from "./message-count.js";
import { declareIndirectSeals } from "./seals.js";
import { checkNotLedger, type HistoryOptions } from "./sections.js";

/** Takes a section out of the pack, its inventory and its boot order. A seal on it stays. */
export async function remove(edit: Edit, name: string, options: HistoryOptions): Promise<void> {
  const target = await locateItself(edit, name);
  const { path, entry } = target;
  const gone = await entriesFor(edit, name, path);
  if (!entry && gone.size === 0) throw refusal({ name, state: "missing" });
  checkNotLedger(target);
  if (entry?.kind === "folder" && !target.sealed) await checkHoldsNoSeal(edit, name, path);

  const keeps = entry !== undefined && options.history !== false;
  await declareIndirectSeals(edit, target);
  if (keeps) await openHistory(edit);
  if (keeps && entry.kind === "file") await keepFile(edit, target);
  if (keeps) await keepListing(edit, path, gone);
  // The manifest goes first, so that a pack that is left between the two steps still boots.
  await edit.commit(withoutSections(edit.manifest, (listed) => gone.has(listed)));
  if (!entry) return;
  if (keeps && entry.kind !== "file") {
    await edit.writer.rename(path, await nextVersion(edit, target));
  } else {
    await edit.checkUnchanged(path, entry.stamp);
    await edit.writer.remove(path);
  }
  await recountAfter(edit, path);
}

async function checkHoldsNoSeal({ seals }: Edit, name: string, path: string): Promise<void> {
  await seals.readInnerPacks(path);
  for (const child of await seals.tree.below(path, (folder) => !seals.covers(folder.path))) {
    const route = await seals.tree.route(parentOf(child.path), [child.name]);
    if ((await seals.judgeRoute(route)).sealed) {
      const advice = "Remove that first, or seal the whole folder";
      throw new PsiError("sealed", `${quote(name)} holds something sealed. ${advice}.`);
    }
  }
}
