import { remember } from "../collections.js";
import { byCodePoint, MANIFEST } from "../container/names.js";
import { isInCopyStore } from "../container/paths.js";
import { isSyncCopy, originalOf } from "../container/sync-copies.js";
import type { PackFile, PackFiles } from "../writing/pack-files.js";
import type { Copy } from "./copies.js";
import { splitAtMarkers } from "./markers.js";
import type { Merging, Side } from "./sides.js";
import { unite } from "./unite.js";

/** A copy as one side: with the two sides of git's markers united, and then each conflicted copy. */
export async function settle(copy: Copy, merging: Merging): Promise<Side> {
  const { stored, marked, rivals } = copy;
  const files = new Map(copy.files);
  for (const { path } of [stored, ...rivals]) files.delete(path);
  const copies = takeSyncCopies(files, merging);

  const theirs: PackFiles = new Map();
  const ancestors: PackFiles = new Map(marked.ancestor && [[MANIFEST, marked.ancestor]]);
  for (const [path, file] of files) {
    const split = await splitAtMarkers(file, merging.limits);
    if (!split) continue;
    files.set(path, split.ours);
    theirs.set(path, split.theirs);
    if (split.ancestor) ancestors.set(path, split.ancestor);
  }

  let side: Side = { manifest: stored.manifest, files };
  const meet = async (
    others: PackFiles,
    manifest = side.manifest,
    ancestors?: PackFiles,
  ): Promise<void> => {
    const isAlone = others.size === 0 && manifest === side.manifest;
    const other = isAlone ? side : { manifest, files: new Map([...side.files, ...others]) };
    side = await unite({ sides: [side, other], hasOneHistory: true, ancestors }, merging);
  };
  const rounds = Math.max(
    rivals.length,
    ...new Set(Array.from(copies.values(), ({ length }) => length)),
  );
  // Alone, a side still gives up what a note that came from another machine has forgotten.
  if (theirs.size > 0 || marked.theirs || rounds === 0)
    await meet(theirs, marked.theirs, ancestors);
  for (let round = 0; round < rounds; round++) {
    const others = [...copies].flatMap(([path, all]) =>
      all[round] ? [[path, all[round]!] as const] : [],
    );
    await meet(new Map(others), rivals[round]?.manifest);
  }
  return side;
}

/** Takes the conflicted copies out of `files`, and gives them by the path of their original. */
function takeSyncCopies(files: PackFiles, { seals }: Merging): Map<string, PackFile[]> {
  const copies = new Map<string, PackFile[]>();
  for (const path of [...files.keys()].filter(isSyncCopy).sort(byCodePoint)) {
    const original = originalOf(path);
    // A copy that is sealed by its own name must not reach an open original, nor any reach a store.
    if (seals.covers(path) ? !seals.covers(original) : isInCopyStore(original)) continue;
    remember(copies, original, () => []).push(files.get(path)!);
    files.delete(path);
  }
  return copies;
}
