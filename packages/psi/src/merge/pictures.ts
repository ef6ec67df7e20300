import { UsedPictures } from "../forget/pictures.js";
import { scopeOf } from "../forget/scope.js";
import { followMedia, locateMedia } from "../seal/media.js";
import type { Seals } from "../seal/seals.js";
import { fingerprintOf } from "../writing/fingerprints.js";
import { mediaInUse } from "../writing/media.js";
import { areAlike, listPictures, type PackFiles } from "../writing/pack-files.js";
import type { Merging, Side } from "./sides.js";

/** Our pictures before and after a merge, by their paths among the pack's files. */
export interface Pictures {
  readonly before: PackFiles;
  readonly after: PackFiles;
  /** The names in the media folder of those that come. */
  readonly added: string[];
  /** Their media folder, if its pictures have nowhere to go. */
  readonly leftOut: string[];
}

/** Adds the pictures of the other copy, and takes out those that only forgotten messages used. */
export async function mergePictures(
  merged: Side,
  other: Seals | undefined,
  merging: Merging,
): Promise<Pictures> {
  const { seals, dropped } = merging;
  const reference = merged.manifest.name("mediaReference") ?? "";
  const source =
    other && (await followMedia(other, other.stored.manifest.name("mediaReference") ?? reference));
  const theirs =
    typeof source === "object"
      ? byName(await listPictures(source), source.path)
      : new Map<string, never>();
  const folder = await locateMedia(seals, reference);
  if (typeof folder === "string") {
    return {
      before: new Map(),
      after: new Map(),
      added: [],
      leftOut: theirs.size > 0 ? [reference] : [],
    };
  }
  const top = `../${folder.path}`;
  const before: PackFiles = folder.exists ? await listPictures(folder) : new Map<string, never>();
  const ours = byName(before, folder.path);
  if (
    other &&
    seals.stored.manifest.values.mediaReference === undefined &&
    [...ours.keys()].some((name) => !theirs.has(name))
  ) {
    throw mediaInUse(reference);
  }

  const after = new Map(before);
  for (const [name, file] of theirs) {
    const held = ours.get(name);
    if (held && (await areAlike(held, file))) continue;
    // No picture is written over. One whose name is taken gets another, which is the same each time.
    const free = held ? name.replace(/(\.\w+)?$/, `-${await fingerprintOf(file.read())}$1`) : name;
    const { path, entry, steps } = await folder.tree.route("", `${folder.path}/${free}`.split("/"));
    const isPlain =
      !entry && steps.every((step) => path.startsWith(step)) && path.startsWith(`${folder.path}/`);
    if (isPlain && !folder.isSealed(path)) after.set(`../${path}`, file);
  }
  if (dropped.length > 0) {
    const all = new Map([...merged.files, ...after]);
    const used = new UsedPictures(all, top);
    for (const message of dropped) used.add(message);
    await used.removeUnused(all, await scopeOf(seals, all, merged.manifest));
    for (const path of after.keys()) if (!all.has(path)) after.delete(path);
  }
  const added = [...after.keys()].flatMap((path) =>
    before.has(path) ? [] : path.slice(top.length + 1),
  );
  return { before, after, added: added.sort(), leftOut: [] };
}

function byName(pictures: PackFiles, folder: string): PackFiles {
  return new Map(
    Array.from(pictures, ([path, file]) => [path.slice(`../${folder}/`.length).normalize(), file]),
  );
}
