import { mapOverlapping } from "../collections.js";
import { sameContent } from "../container/bytes.js";
import { byCodePoint, isGit, isLitter, isUnfinished, MANIFEST } from "../container/names.js";
import { join, nameOf, parentOf } from "../container/paths.js";
import { Tree } from "../container/tree.js";
import { isRefusal } from "../errors.js";
import { checkOptions } from "../options.js";
import { type Pack, sourceOf } from "../pack.js";
import type { Difference } from "../reading/diff.js";
import { hidesCount } from "../reading/summary.js";
import { Gate } from "../seal/gate.js";
import { followMedia } from "../seal/media.js";
import { type Seals, sealsIfKnown, uniteSeals, type Source } from "../seal/seals.js";
import { type Child, chunksOf, type Storage } from "../storage/storage.js";
import type { CopyOptions } from "./copy.js";

/** Whether a copy is whole. */
export interface VerifyReport {
  /** The one answer, for every file. Nothing tells whether it was a sealed one that differed. */
  readonly identical: boolean;
  /** The open files that differ. It may be empty even if the two are not identical. */
  readonly differences: Pick<Difference, "name" | "change">[];
  /** What the answer does not cover, such as `.git` where the copy is a zip. */
  readonly notCompared: string[];
}

/** A file or link of one side. */
interface Item {
  /** Its path from the top of the pack. */
  readonly name: string;
  readonly storage: Storage;
  readonly tree: Tree;
  readonly path: string;
  /** Set on a name of a sealed file among the media, which a copy need not hold. */
  readonly isSealed?: boolean;
}

/** Compares every byte of a pack with a copy: sealed files, history and media too. It is below the gate. */
export async function verifyCopy(
  pack: Pack,
  copy: Pack,
  options: CopyOptions = {},
): Promise<VerifyReport> {
  checkOptions(options, { media: "boolean" });
  const sources = [sourceOf(pack), sourceOf(copy)] as const;
  const seals = [await sealsIfKnown(sources[0]), await sealsIfKnown(sources[1])] as const;
  const notCompared = [...(seals[0]?.references ?? [])];

  // A zip leaves .git out on purpose.
  const hasGit = await Promise.all(sources.map(({ storage }) => storage.stat(".git")));
  const withGit = sources.every(({ storage }, at) => storage.lock ?? hasGit[at]);
  if (!withGit && hasGit.some(Boolean)) notCompared.push(".git");
  const [ours, theirs] = [await itemsOf(sources[0], withGit), await itemsOf(sources[1], withGit)];
  const reference = seals[0]?.stored.manifest.name("mediaReference");
  if (reference !== undefined) {
    const found = options.media !== false && (await addMedia(ours, seals[0], reference));
    const copied = options.media !== false && (await addMedia(theirs, seals[1], reference));
    // A copy beside its original leads to the original's own pictures.
    if (found === false || (found && found === copied)) notCompared.push(reference);
  }

  const names = [...new Set([...ours.keys(), ...theirs.keys()])].sort(byCodePoint);
  const changes = await mapOverlapping(names, async (name) => {
    const change = await changeOf(ours.get(name), theirs.get(name));
    return change ? { name, change } : [];
  });
  const changed = changes.flat();
  const nameable = changed.filter(
    ({ name }) => !ours.get(name)?.isSealed && !theirs.get(name)?.isSealed,
  );
  const differences = await openOnes(nameable, ...seals);
  return { identical: changed.length === 0, differences, notCompared };
}

async function itemsOf({ storage, limits }: Source, withGit: boolean): Promise<Map<string, Item>> {
  const counts = ({ name }: { name: string }): boolean =>
    !isUnfinished(name) && name !== "__MACOSX" && (withGit || !isGit(name));
  const tree = new Tree(storage, limits);
  const items = new Map<string, Item>();
  for (const child of await tree.below("", counts)) {
    const { path } = child;
    if (counts(child) && holdsBytes(child)) add(items, { name: path, storage, tree, path });
  }
  return items;
}

/** Adds a side's pictures, and gives what tells their folder from any other, or false if there is none. */
async function addMedia(
  items: Map<string, Item>,
  seals: Seals | undefined,
  reference: string,
): Promise<string | false> {
  const folder = seals && (await followMedia(seals, reference));
  if (typeof folder !== "object") return false;
  const { storage, tree } = folder;
  const { open, linked } = await folder.contents();
  for (const [children, isSealed] of [
    [open, false],
    [linked, true],
  ] as const) {
    for (const { path } of children.filter(holdsBytes)) {
      add(items, { name: join("..", path), storage, tree, path, isSealed });
    }
  }
  return (await storage.stat(folder.path))?.stamp ?? "";
}

function holdsBytes({ kind }: Child): boolean {
  return kind === "file" || kind === "link";
}

function add(items: Map<string, Item>, item: Item): void {
  const { name } = item;
  // The Finder adds litter to a folder that was only looked at.
  if (isLitter(nameOf(name))) return;
  // A Mac decomposes names, which is no change, unless the pack has both forms.
  const composed = name.normalize();
  const other = items.get(composed);
  if (other) items.set(other.name, other).set(name, item);
  else items.set(composed, item);
}

async function changeOf(
  a: Item | undefined,
  b: Item | undefined,
): Promise<Difference["change"] | undefined> {
  if (!a || !b) return (a ?? b)?.isSealed ? undefined : a ? "removed" : "added";
  try {
    return (await areSame(a, b)) ? undefined : "changed";
  } catch (error) {
    if (isRefusal(error, "bad-zip")) return "changed";
    throw error;
  }
}

/** A link is the same as a like link, or as a file with the bytes to which it leads. */
async function areSame(a: Item, b: Item): Promise<boolean> {
  const [x, y] = await Promise.all([follow(a), follow(b)]);
  if (x.target !== undefined && y.target !== undefined) return x.target === y.target;
  return x.size !== undefined && x.size === y.size && sameContent(x.chunks(), y.chunks());
}

async function follow({ storage, tree, path }: Item): Promise<{
  target: string | undefined;
  size: number | undefined;
  chunks: () => AsyncGenerator<Uint8Array, void>;
}> {
  const own = await storage.stat(path);
  const isLink = own?.kind === "link";
  const end = isLink ? await tree.route(parentOf(path), [nameOf(path)]) : { path, entry: own };
  return {
    target: isLink ? (await storage.readLink(path)).normalize() : undefined,
    size: end.entry?.kind === "file" ? end.entry.size : undefined,
    chunks: () => chunksOf(() => storage.open(end.path)),
  };
}

/** The differences that may be named: those that neither side seals. */
async function openOnes(
  changed: VerifyReport["differences"],
  ours: Seals | undefined,
  theirs: Seals | undefined,
): Promise<VerifyReport["differences"]> {
  if (!ours || !theirs) return changed.filter(({ name }) => name === MANIFEST);
  if (changed.length === 0) return changed;
  await uniteSeals(ours, theirs);
  const isOpen = async (seals: Seals, name: string): Promise<boolean> => {
    // The count of sealed messages is in there.
    if (name === MANIFEST) return !(await hidesCount(new Gate(seals)));
    if (!name.startsWith("../")) return !(await seals.judge(name)).sealed;
    const media = await followMedia(seals);
    return media !== "sealed" && (typeof media === "string" || !media.isSealed(name.slice(3)));
  };
  const open = [];
  for (const difference of changed) {
    const { name } = difference;
    if ((await isOpen(ours, name)) && (await isOpen(theirs, name))) open.push(difference);
  }
  return open;
}
