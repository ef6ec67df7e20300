import { foldPath, isWithin, join, leavesPack, normalNames } from "../container/paths.js";
import { PsiError, quote } from "../errors.js";
import { refusal } from "../seal/place.js";
import type { Verdict } from "../seal/seals.js";
import { checkSectionName, type Edit } from "./edit.js";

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

/** The error for a name that must be free. */
export function inTheWay(name: string): PsiError {
  return new PsiError("occupied", `${quote(name)} is in the way. Remove it first.`);
}
