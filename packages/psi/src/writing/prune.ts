import { remember } from "../collections.js";
import { HISTORY } from "../container/names.js";
import { foldPath, isWithin, join, parentOf } from "../container/paths.js";
import { PsiError, quote } from "../errors.js";
import { isCount } from "../manifest/manifest.js";
import { checkOptions } from "../options.js";
import type { Seals, Source } from "../seal/seals.js";
import { changeOrPreview } from "./change.js";
import { folderFor } from "./history.js";
import { type KeptVersion, newestFirst, parseVersion, versionAt } from "./version-names.js";

/** Which versions `prune` deletes. Given both `keep` and `before`, it deletes what both allow. */
export interface PruneOptions {
  /** A file or folder. Default: the whole pack. */
  readonly section?: string | undefined;
  /** How many of each section's newest versions stay. */
  readonly keep?: number | undefined;
  /** Versions from this time on stay. */
  readonly before?: Date | undefined;
  /** Only reports what would go. Default false. */
  readonly dryRun?: boolean | undefined;
}

/** What was pruned of open text. Sealed versions go by the same rule, and are never counted. */
export interface PruneReport {
  readonly versions: number;
  readonly bytes: number;
}

/** An empty file beside a section's versions. It tells a merge that the oldest of them are gone. */
export const PRUNED = ".psi-pruned";

/** Deletes old versions for good. */
export async function prune(source: Source, options: PruneOptions): Promise<PruneReport> {
  checkOptions(options, { section: "string", keep: "number", before: "object", dryRun: "boolean" });
  const { section, keep, before, dryRun } = options;
  const until = before === undefined ? Infinity : before instanceof Date ? before.getTime() : NaN;
  if ((keep ?? before) === undefined || !isCount(keep ?? 0) || Number.isNaN(until)) {
    throw new PsiError("invalid", "Pruning needs a count to keep, or a valid date, or both.");
  }
  return changeOrPreview(source, dryRun, async (seals, writer) => {
    const report = { versions: 0, bytes: 0 };
    for (const versions of await versionsBelow(seals, section)) {
      // The oldest first: a version that was only added to rests on a later one.
      const going = beyond(versions, keep ?? 0)
        .filter(({ time }) => time < until)
        .reverse();
      const mark = going[0] && join(parentOf(going[0].path), PRUNED);
      if (mark && !(await source.storage.stat(mark))) await writer?.create(mark, []);
      for (const version of going) {
        if (!version.sealed && !(await seals.judge(version.section)).sealed) {
          if (version.cause !== "forgot") report.versions++;
          report.bytes += await openBytes(seals, version.path);
        }
        await writer?.remove(version.path);
      }
    }
    return report;
  });
}

/** What is left after the newest `count` versions that can be restored. */
function beyond(versions: KeptVersion[], count: number): KeptVersion[] {
  const listed = versions.sort(newestFirst).filter(({ cause }) => cause !== "forgot");
  if (count === 0) return versions;
  return count > listed.length ? [] : versions.slice(versions.indexOf(listed[count - 1]!) + 1);
}

/** The versions of each section at or below a name. */
async function versionsBelow(seals: Seals, name: string | undefined): Promise<KeptVersion[][]> {
  const { path: top = "", entry, sealed } = name === undefined ? {} : await seals.judge(name);
  const history = await folderFor(seals, "");
  const found = history.exists
    ? await seals.tree.below(HISTORY, (folder) => !parseVersion(folder.name))
    : [];
  const byFolder = new Map<string, KeptVersion[]>();
  for (const version of found.flatMap(({ path }) => versionAt(path) ?? [])) {
    if (!isWithin(foldPath(version.section), foldPath(top))) continue;
    remember(byFolder, parentOf(version.path), () => []).push(version);
  }
  if (name !== undefined && !entry && !sealed && byFolder.size === 0) {
    throw new PsiError("not-found", `${quote(name)} is neither in the pack nor in its history.`);
  }
  return [...byFolder.values()];
}

/** The size of a version, without what is now sealed of a removed folder. */
async function openBytes(seals: Seals, path: string): Promise<number> {
  if (seals.covers(versionAt(path)!.section)) return 0;
  const entry = await seals.source.storage.stat(path);
  if (entry?.kind !== "folder") return entry?.size ?? 0;
  let bytes = 0;
  for (const child of await seals.tree.list(path)) bytes += await openBytes(seals, child.path);
  return bytes;
}
