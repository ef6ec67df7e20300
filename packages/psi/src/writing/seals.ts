import { isArchive } from "../container/names.js";
import { foldPath, isWithin, join, leavesPack, namesOf, normalNames } from "../container/paths.js";
import { PsiError, quote } from "../errors.js";
import { withName, withoutNames } from "../manifest/edits.js";
import { pathsMeantBy } from "../seal/references.js";
import { Seals, type Verdict } from "../seal/seals.js";
import { checkSectionName, type Edit } from "./edit.js";

/** What `seal` noticed. */
export interface SealReport {
  /** Whether the new seal covers nothing yet, as it would if its name were misspelt. */
  readonly matchesNothing: boolean;
}

/** Seals a section, present or not, or a path outside the pack. */
export async function seal(edit: Edit, name: string): Promise<SealReport> {
  const { manifest, seals } = edit;
  if (leavesPack(name)) {
    if (!manifest.sealed.includes(name)) await edit.commit(withName(manifest, "sealed", name));
    return { matchesNothing: false };
  }
  checkSectionName(name, [join(...normalNames(name))]);
  const { entry, fault, sealed } = await seals.judge(name);
  await edit.declare([name]);
  return { matchesNothing: !entry && !fault && !sealed };
}

/** Lifts the seals that name a section. If it would stay sealed, nothing is changed. */
export async function unseal(edit: Edit, name: string): Promise<void> {
  if (namesOf(name).some(isArchive)) {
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
    const cause = "a folder above it, a link, an inner pack or the file that it is a copy of";
    throw new PsiError("sealed", `${quote(name)} would stay sealed through ${cause}.`);
  }
  if (lifted === manifest && !entry) {
    throw new PsiError("not-found", `${quote(name)} is neither sealed nor in the pack.`);
  }
  await edit.commit(lifted);
}

/**
 * Names in `sealed` whatever is sealed only by a link, before something sealed is replaced or
 * taken away. The link may go with it, and unsealing is never a side effect.
 */
export async function pinSeals(edit: Edit, { path, entry, sealed }: Verdict): Promise<void> {
  if (!sealed || !entry || (entry.kind === "file" && entry.sharedId === undefined)) return;
  const { seals, storage } = edit;
  await seals.survey();
  const pinned = seals.paths
    .filter((seal) => entry.kind !== "file" && seal.through && !isWithin(seal.path, path))
    .filter((seal) => !isWithin(seal.path, seal.through))
    .map((seal) => seal.path || "./");
  for (const file of await seals.everyFile()) {
    if (seals.covers(file.path)) continue;
    const found = await storage.stat(file.path);
    if (await seals.sharesWithSealed(found?.sharedId)) pinned.push(file.path);
  }
  await edit.declare(pinned);
}
