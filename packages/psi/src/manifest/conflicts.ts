import { foldName } from "../container/names.js";
import { nameOf } from "../container/paths.js";
import type { PathedChild } from "../container/tree.js";
import { quote } from "../errors.js";
import type { Limits } from "../limits.js";
import type { Storage } from "../storage/storage.js";
import { ManifestError, readManifest, type StoredManifest } from "./manifest.js";

// When two machines change a manifest, a sync tool keeps one and saves the other under a new name.
// Either may hold the only seal on a file that both machines now have.

/** Any name that could be such a copy. OneDrive adds nothing but the machine's name. */
const VARIANT = /^manifest(?!\.json$)([^a-z].*)?\.json(?![a-z])/;
/** Names that leave no doubt: `manifest (… copy).json`, `manifest 2.json`, `manifest.sync-conflict-….json`. */
const CONFLICT = /conflict|^manifest(\.json)?( \d+| ?\(.*\))(\.json)?$/;
/** An editor's or a person's backup holds seals that may since have been lifted on purpose. */
const BACKUP = /[^a-z](bak|backup|old|orig|tmp|sw[a-p])(?![a-z])|~$/;

/** Whether a name is beyond doubt that of a conflicted copy of the manifest. */
export function isConflictName(name: string): boolean {
  const folded = foldName(name);
  return VARIANT.test(folded) && CONFLICT.test(folded);
}

/** Reads the conflicted copies among the names beside a manifest. One that is unreadable is an error. */
export async function readConflicts(
  storage: Storage,
  children: readonly PathedChild[],
  limits: Limits,
): Promise<StoredManifest[]> {
  const copies: StoredManifest[] = [];
  for (const { name, kind, path } of children) {
    if (kind === "folder" || !/^manifest/i.test(name)) continue;
    const folded = foldName(name);
    const isCertain = isConflictName(name);
    if (!VARIANT.test(folded) || (!isCertain && BACKUP.test(folded))) continue;
    try {
      const copy = await readManifest(storage, path, limits);
      if (isCertain || "sectionInventory" in copy.manifest.values) copies.push(copy);
    } catch (error) {
      if (!(error instanceof ManifestError)) throw error;
      if (!isCertain) continue;
      throw new ManifestError(
        "manifest-conflict",
        `Its conflicted copy ${quote(nameOf(path))} cannot be read, so anything may be sealed.`,
      );
    }
  }
  return copies;
}
