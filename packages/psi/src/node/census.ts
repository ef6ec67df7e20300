import { readdir, realpath, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { remember } from "../collections.js";
import { byCodePoint, isCopyStore, isLitter, isPackName, MANIFEST } from "../container/names.js";
import { PsiError, quote } from "../errors.js";
import { checkOpenOptions, type OpenOptions } from "../limits.js";
import { ManifestError } from "../manifest/manifest.js";
import { checkString } from "../options.js";
import { absent, failed } from "./failures.js";
import { openPath } from "./open.js";
import { checkOuterSeals } from "./outer-packs.js";

/** Who lives in a folder. */
export interface Census {
  /** Each `identityName`, in order, with every pack that declares it. */
  readonly identities: { readonly identityName: string; readonly paths: string[] }[];
  /** What looks like a pack and declares no name that can be read. */
  readonly unnamed: { readonly path: string; readonly reason: string }[];
}

/** Reads the manifest of each folder and zip in a folder. A pack's own folder gives only itself. */
export async function census(folder: string, options: OpenOptions = {}): Promise<Census> {
  checkString(folder, "The path");
  checkOpenOptions(options);
  const real = await realpath(folder).catch(absent);
  if (real === undefined) throw new PsiError("not-found", `There is no folder ${quote(folder)}.`);
  await checkOuterSeals(real, options);
  const names = (await readdir(folder).catch(failed)).sort(byCodePoint);
  const children = names.filter((name) => !isLitter(name) && !isCopyStore(name));
  const isPack = names.includes(MANIFEST) && isPackName(basename(real));
  const identities = new Map<string, Census["identities"][number]>();
  const unnamed: Census["unnamed"] = [];

  for (const path of isPack ? [folder] : children.map((name) => join(folder, name))) {
    const claimsToBe = isPack || isPackName(path.replace(/\.zip$/i, ""));
    const isFolder = (await stat(path).catch(() => undefined))?.isDirectory();
    if (!claimsToBe && !isFolder && !/\.zip$/i.test(path)) continue;
    try {
      const { identityName, keys } = await (await openPath(path, options)).summary();
      if (identityName !== undefined) {
        const make = (): Census["identities"][number] => ({ identityName, paths: [] });
        remember(identities, identityName.normalize(), make).paths.push(path);
      } else if (claimsToBe || "sectionInventory" in keys) {
        unnamed.push({ path, reason: "Its manifest has no identityName." });
      }
    } catch (error) {
      if (!(error instanceof PsiError)) throw error;
      const broken = error instanceof ManifestError && error.fault !== "manifest-missing";
      if (claimsToBe || broken) unnamed.push({ path, reason: error.message });
    }
  }
  const sorted = [...identities].sort(([a], [b]) => byCodePoint(a, b));
  return { identities: sorted.map(([, identity]) => identity), unnamed };
}
