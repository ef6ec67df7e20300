import { lstat } from "node:fs/promises";
import { basename, dirname, join, relative, sep } from "node:path";
import { isPackName, MANIFEST } from "../container/names.js";
import { foldPath, isWithin } from "../container/paths.js";
import { PsiError, quote } from "../errors.js";
import { limitsOf, type OpenOptions } from "../limits.js";
import { Seals } from "../seal/seals.js";
import { absent } from "./failures.js";
import { folderStorage } from "./folder.js";

/** The `*.psi` folders with a manifest that lie above an absolute path. */
export async function outerPacks(path: string): Promise<string[]> {
  const packs: string[] = [];
  for (let outer = dirname(path); outer !== dirname(outer); outer = dirname(outer)) {
    if (isPackName(basename(outer)) && (await lstat(join(outer, MANIFEST)).catch(absent))) {
      packs.push(outer);
    }
  }
  return packs;
}

/** Refuses a real path inside a pack that seals any of it, since it cannot know of those seals. */
export async function checkOuterSeals(real: string, options: OpenOptions): Promise<void> {
  for (const outer of await outerPacks(real)) {
    const inner = relative(outer, real).replaceAll(sep, "/");
    const seals = await Seals.read({ storage: folderStorage(outer), limits: limitsOf(options) });
    const { sealed } = await seals.judge(inner);
    const reachesIn = seals.paths.some(
      ({ path, through }) => !isWithin(through, inner) && isWithin(foldPath(path), foldPath(inner)),
    );
    if (sealed || reachesIn) {
      throw new PsiError("sealed", `That is under the seals of ${quote(outer)}. Open that pack.`);
    }
  }
}
