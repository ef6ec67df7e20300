import { foldPath, isWithin, join, leavesPack, normalNames, parentOf } from "../container/paths.js";
import { PsiError, quote } from "../errors.js";
import { withoutSections } from "../manifest/edits.js";
import { isCount, type Manifest } from "../manifest/manifest.js";
import { refusal } from "../seal/gate.js";
import type { Verdict } from "../seal/seals.js";
import { chunksOf } from "../storage/storage.js";
import { checkSectionName, type Edit } from "./edit.js";
import { keepFile, nextVersion, openHistory, versionsOf } from "./history.js";
import { withNewSection } from "./inventory.js";
import { keepListing, withKeptListing } from "./listing.js";
import { recountAfter } from "./messages.js";
import { checkOpenName } from "./open-names.js";
import { declareIndirectSeals } from "./seals.js";
import { checkNotLedger, type HistoryOptions, put } from "./sections.js";

/** Finds what stands under a name. If that is a link, it is the link and not its target. */
export async function locateItself(edit: Edit, name: string): Promise<Verdict> {
  const { seals, storage } = edit;
  const names = normalNames(name);
  const last = names.pop() ?? "";
  const { sealed } = await seals.judge(name);
  const folder = await seals.judge(join(...names));
  const inFolder = folder.entry?.kind === "folder";
  const [spelling, another] = inFolder ? await seals.tree.spellings(folder.path, last) : [];
  const fault = leavesPack(name) ? "outside" : another ? "ambiguous" : folder.fault;
  if (fault) throw refusal({ name, state: sealed ? "sealed" : fault });
  const path = join(folder.path, spelling ?? last);
  checkSectionName(name, [path, ...folder.steps]);
  return { path, steps: [], sealed, entry: spelling ? await storage.stat(path) : undefined };
}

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

/** The names in the manifest, seals aside, that name what is at a path, or lies below it. */
export async function entriesFor(
  { manifest, seals }: Edit,
  name: string,
  path: string,
): Promise<Set<string>> {
  const entries = new Set<string>();
  for (const listed of [
    ...manifest.names("sectionInventory"),
    ...manifest.names("injectionOrder"),
    ...[manifest.name("messagesFile") ?? []].flat(),
  ]) {
    if (!isWithin(foldPath(listed), foldPath(name) || "/")) continue;
    // A name that differs only in case may be another file's.
    const { entry, steps } = await seals.judge(listed);
    if (!entry || steps.includes(path)) entries.add(listed);
  }
  return entries;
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
    throw new PsiError("occupied", `${quote(name)} is in the way. Remove it first.`);
  }
  await edit.writer.makeFolder(parentOf(path));
  await edit.commit(await listed(), () => edit.writer.rename(version.path, path));
  await recountAfter(edit, path);
}
