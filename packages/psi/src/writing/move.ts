import {
  foldPath,
  isWithin,
  join,
  leavesPack,
  nameOf,
  namesFolder,
  normalNames,
  parentOf,
} from "../container/paths.js";
import { isRefusal, PsiError } from "../errors.js";
import { withName, withNames, withoutNames, withRenamed } from "../manifest/edits.js";
import type { Manifest } from "../manifest/manifest.js";
import { refusal } from "../seal/place.js";
import { Seals, type Verdict } from "../seal/seals.js";
import { checkNewName, type Edit } from "./edit.js";
import { moveHistory } from "./history.js";
import { entriesFor, inTheWay, locateItself } from "./lookup.js";
import { noteMove } from "./moves.js";
import { checkOpenName } from "./open-names.js";
import { declareIndirectSeals, sealAnew } from "./seals.js";
import { checkNotLedger } from "./sections.js";

/** Where a section went. */
export interface MoveReport {
  /** Its new path. */
  readonly name: string;
  readonly sealed: boolean;
}

/** Renames a file or folder. Its seals, its listing, its place in the boot and its history go too. */
export async function move(edit: Edit, from: string, to: string): Promise<MoveReport> {
  const source = await locateItself(edit, from);
  const { path: old, entry } = source;
  if (!entry) throw refusal({ name: from, state: "missing" });
  checkNotLedger(source);
  const target = await locateTarget(edit, source, to);
  checkNewName(nameOf(target.path));
  await edit.checkNewPath(parentOf(target.path));
  const suffix = entry.kind === "folder" ? "/" : "";
  /** The new name of what lay at or below the old one. */
  const moved = (name: string, depth = normalNames(from).length): string =>
    join(target.path, ...normalNames(name).slice(depth)) + (namesFolder(name) ? "/" : "");

  // The new name is sealed before anything has it, and the old one until nothing does.
  await declareIndirectSeals(edit, source);
  const depth = old.split("/").length;
  const isOwn = (seal: string): boolean =>
    !leavesPack(seal) && isWithin(foldPath(seal), foldPath(old));
  const own = edit.seals.entries.filter(isOwn);
  await sealAnew(
    edit,
    own.map((seal) => moved(seal, depth)),
  );
  const others = (await sealedWithin(edit, source)).map((path) => moved(path, depth));
  await sealAnew(
    edit,
    others.filter((path) => !edit.seals.declares(path)),
  );

  const listed = await entriesFor(edit, from, old);
  const renamed = withRenamed(edit.manifest, (name) => (listed.has(name) ? moved(name) : name));
  await edit.writer.makeFolder(parentOf(target.path));
  await edit.checkUnchanged(target.path, target.entry?.stamp);
  await edit
    .commit(withInherited(edit, renamed, from, target.path + suffix), () =>
      edit.writer.rename(old, target.path),
    )
    .catch(async (error: unknown) => {
      if (isRefusal(error, "conflict")) await edit.writer.rename(target.path, old);
      throw error;
    });
  await edit.refresh();
  if (!target.entry) await moveHistory(edit, old, target.path);
  await noteMove(edit, { from: old, to: target.path });
  await liftUnused(edit, old, new Set(own));
  return { name: target.path + suffix, sealed: (await edit.seals.judge(target.path)).sealed };
}

/** Where the section goes: to a name that is free or only respelt, or into a folder, as with `mv`. */
async function locateTarget(edit: Edit, source: Verdict, to: string): Promise<Verdict> {
  const given = foldPath(to) === "" ? undefined : await edit.locate(to);
  const respelt = given?.path === source.path && foldPath(to) === foldPath(source.path);
  const isFolder =
    given?.entry?.kind === "folder" || (namesFolder(to) && source.entry?.kind !== "folder");
  const name =
    !given || (isFolder && !respelt) ? join(to.replace(/[\\/]+$/, ""), nameOf(source.path)) : to;
  const found = await edit.locate(name);
  if (respelt && nameOf(source.path) !== normalNames(to).at(-1)) {
    const path = join(parentOf(source.path), normalNames(to).at(-1)!);
    return { ...found, path, entry: await edit.storage.stat(path) };
  }
  if (found.entry || (await locateItself(edit, name)).entry) {
    throw inTheWay(name);
  }
  if (isWithin(found.path, source.path)) {
    throw new PsiError("invalid", "A folder cannot be moved into itself.");
  }
  if (!source.sealed) checkOpenName(edit, name, found);
  return found;
}

/** The outermost sealed paths at or below a section, however they come to be sealed. */
async function sealedWithin({ seals }: Edit, { path, entry, sealed }: Verdict): Promise<string[]> {
  if (sealed) return [entry?.kind === "folder" ? `${path}/` : path];
  if (entry?.kind !== "folder") return [];
  await seals.readInnerPacks();
  const below = await seals.tree.below(path, (folder) => !seals.covers(folder.path));
  return below.flatMap((child) => (seals.covers(child.path) ? child.path : []));
}

/** Lists and boots by its own name a section that leaves a folder through which it was. */
function withInherited({ seals }: Edit, manifest: Manifest, from: string, name: string): Manifest {
  const holds = (path: string) => (entry: string) => isWithin(foldPath(path), foldPath(entry));
  const order = manifest.names("injectionOrder");
  const at = order.findIndex(holds(from));
  const isHidden = seals.covers(parentOf(name.replace(/\/$/, "")));
  const boots = at >= 0 && !order.some(holds(name)) && !seals.covers(name);
  const wasListed = manifest.listing(from) === "nested" && !isHidden;
  const lists = boots
    ? manifest.listing(name) !== "listed"
    : wasListed && manifest.listing(name) === "unlisted";
  const listed = lists ? withName(manifest, "sectionInventory", name) : manifest;
  return boots ? withNames(listed, "injectionOrder", order.toSpliced(at + 1, 0, name)) : listed;
}

/** Takes out the seals on the old name, unless a leftover or a namesake is still under them. */
async function liftUnused(edit: Edit, old: string, own: ReadonlySet<string>): Promise<void> {
  const { manifest, seals } = edit;
  const lifted = withoutNames(manifest, manifest.sealMembers, (seal) => own.has(seal));
  if (lifted === manifest) return;
  const after = await Seals.read(seals.source, { ...seals.stored, manifest: lifted });
  const siblings = await seals.tree.list(parentOf(old));
  const opensOne = siblings.some(({ path }) => seals.covers(path) && !after.covers(path));
  if (!opensOne) await edit.commit(lifted);
}
