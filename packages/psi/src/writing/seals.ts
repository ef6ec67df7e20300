import {
  foldPath,
  isInCopyStore,
  isWithin,
  join,
  leavesPack,
  namesFolder,
  normalPath,
  parentOf,
} from "../container/paths.js";
import { PsiError, quote } from "../errors.js";
import { withoutNames } from "../manifest/edits.js";
import type { StoredManifest } from "../manifest/manifest.js";
import { followMedia } from "../seal/media.js";
import { pathsMeantBy } from "../seal/references.js";
import { Seals, type Verdict } from "../seal/seals.js";
import { checkSectionName, type Edit, withSeals } from "./edit.js";
import { settleMoves } from "./moves.js";

/** What `seal` noticed. */
export interface SealReport {
  /** Whether the new seal covers nothing yet, as it would if its name were misspelt. */
  readonly matchesNothing: boolean;
  /** What was open beside it, and is now withheld because it is named like a leftover of it. */
  readonly alsoWithheld: string[];
}

/** Seals a section, present or not, or a path outside the pack. */
export async function seal(edit: Edit, name: string): Promise<SealReport> {
  if (leavesPack(name)) {
    await edit.declare([name]);
    return { matchesNothing: false, alsoWithheld: [] };
  }
  const asked = normalPath(name);
  checkSectionName(name, [asked]);
  const { steps, entry, fault, sealed } = await edit.seals.judge(name);
  // Other readers may match letter by letter, so the seal is spelt as the pack spells the name.
  const inventory = edit.manifest.names("sectionInventory");
  const isAlike = (path: string): boolean => foldPath(path) === foldPath(asked);
  const own = (entry && steps.find(isAlike)) ?? asked;
  const spelt = own + (entry?.kind === "folder" || namesFolder(name) ? "/" : "");
  const folder = await edit.seals.judge(parentOf(own));
  const siblings = folder.entry?.kind === "folder" ? await edit.seals.tree.list(folder.path) : [];
  const open = siblings.map(({ path }) => path).filter((path) => !edit.seals.covers(path));
  await sealAnew(edit, [inventory.includes(spelt) ? spelt : (inventory.find(isAlike) ?? spelt)]);
  const alsoWithheld = open.filter((path) => edit.seals.isLeftover(path));
  return { matchesNothing: !entry && !fault && !sealed, alsoWithheld };
}

/** Seals paths for what has them now or later, and not for what was moved away from them. */
export async function sealAnew(edit: Edit, paths: readonly string[]): Promise<void> {
  const { source, stored } = edit.seals;
  const manifest = withSeals(edit.manifest, paths);
  if (manifest === edit.manifest) return;
  await settleMoves(edit, await Seals.read(source, { ...stored, manifest }));
  await edit.commit(manifest);
}

/** Lifts the seals that name a section. If it would stay sealed, nothing is changed. */
export async function unseal(edit: Edit, name: string): Promise<void> {
  if (isInCopyStore(name)) {
    throw new PsiError("invalid", `${quote(name)} holds old versions, and stays sealed.`);
  }
  const { manifest, storage, seals } = edit;
  const wanted = foldPath(name);
  const names = (entry: string): boolean =>
    [entry, ...pathsMeantBy(entry, storage.name)].map(foldPath).includes(wanted);
  const lifted = withoutNames(manifest, manifest.sealMembers, names);
  const after = await Seals.read(seals.source, { ...seals.stored, manifest: lifted });
  const { sealed, entry } = await after.judge(name);
  if (sealed) {
    const cause =
      "a folder above it, a link, an inner pack, a conflicted manifest or the file that it is a copy of";
    throw new PsiError("sealed", `${quote(name)} would stay sealed through ${cause}.`);
  }
  if (lifted === manifest && !entry) {
    throw new PsiError("not-found", `${quote(name)} is neither sealed nor in the pack.`);
  }
  await edit.commit(lifted);
}

/**
 * Names in `sealed` whatever is sealed only by way of a link or a conflicted manifest, before a
 * change that may take that away: unsealing is never a side effect.
 */
export async function declareIndirectSeals(
  edit: Edit,
  { path, entry, sealed }: Verdict,
): Promise<void> {
  // A conflicted copy of the manifest is there to be removed, so no seal is left to rest on it.
  for (const copy of edit.seals.conflicts) {
    if (sealed || copy.path === path) await edit.declare(sealsFromTop(copy));
  }
  if (!entry) return;
  const { seals } = edit;
  const pinned: string[] = [];
  if (entry.kind !== "file") {
    await seals.readInnerPacks();
    for (const { path: target, through } of seals.paths) {
      const stays = through === "" || isWithin(target, through) || isWithin(target, path);
      if (!stays) pinned.push(target || "./");
    }
    for (const reference of seals.references) pinned.push(reference);
    if (sealed && !seals.covers(path)) pinned.push(path);
  }
  const mayBeHardLinked = entry.kind === "folder" || entry.sharedId !== undefined;
  await edit.declare(sealed && mayBeHardLinked ? [...pinned, ...(await hardLinks(edit))] : pinned);
}

function sealsFromTop({ path, manifest }: StoredManifest): string[] {
  return manifest.sealed.map((entry) => join(parentOf(path), entry));
}

/** The open names, in the pack and among its media, of files that also have a sealed name. */
async function hardLinks({ seals, storage }: Edit): Promise<string[]> {
  const media = await followMedia(seals);
  const linked = typeof media === "string" ? [] : (await media.contents()).linked;
  const paths = linked.map(({ path }) => `../${path}`);
  for (const { path } of await seals.everyFile()) {
    if (seals.covers(path)) continue;
    if (await seals.isLinkToSealed(path, await storage.stat(path))) paths.push(path);
  }
  return paths;
}
