import { foldName, HISTORY, MANIFEST, MESSAGES } from "../container/names.js";
import { isWithin, nameOf } from "../container/paths.js";
import { originalOf } from "../container/sync-copies.js";
import type { Limits } from "../limits.js";
import { SealSet } from "../seal/seal-set.js";
import type { Seals } from "../seal/seals.js";
import type { PackFiles } from "../writing/pack-files.js";
import { versionAt } from "../writing/version-names.js";

/** The part of a pack that may be made to forget. */
export interface Scope {
  readonly limits: Limits;
  /** The section of each open file and of each open version, by its path. */
  readonly sections: ReadonlyMap<string, string>;
  /** The open manifests, conflicted copies and inner packs' too. */
  readonly manifests: readonly string[];
  /** Whether a section is the messages file, or a backup or other copy of it. */
  isMessages(section: string): boolean;
}

/** Sorts a pack's files. A version is open if it was when it was made, and its section still is. */
export async function scopeOf(
  seals: Seals,
  files: PackFiles,
  manifest = seals.stored.manifest,
): Promise<Scope> {
  await seals.readInnerPacks();
  const sections = new Map<string, string>();
  const manifests: string[] = [];
  const verdicts = new Map<string, boolean>();
  for (const path of files.keys()) {
    const version = versionAt(originalOf(path));
    if (version ? version.sealed : isWithin(path, HISTORY) || path.startsWith("../")) continue;
    const section = version?.section ?? path;
    if (!verdicts.has(section)) verdicts.set(section, (await seals.judge(section)).sealed);
    if (verdicts.get(section)) continue;
    const isManifest =
      foldName(nameOf(path)) === MANIFEST || seals.conflicts.some((copy) => copy.path === path);
    if (isManifest && !version) manifests.push(path);
    else sections.set(path, section);
  }
  const name = manifest.name("messagesFile") ?? MESSAGES;
  const messages = new SealSet();
  for (const path of [name, (await seals.judge(name)).path]) messages.add(path);
  const isMessages = (section: string): boolean => messages.covers(originalOf(section));
  return { limits: seals.source.limits, sections, manifests, isMessages };
}

/** Whether a section holds JSON, a value to a line. */
export function isJsonLines(scope: Scope, section: string): boolean {
  return scope.isMessages(section) || /\.(jsonl|ndjson)\b/i.test(nameOf(section));
}
