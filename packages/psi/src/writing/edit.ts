import { foldName, HISTORY, MANIFEST, STAGED } from "../container/names.js";
import {
  isInCopyStore,
  join,
  leavesPack,
  LONGEST_PATH,
  nameOf,
  namesFolder,
  normalPath,
  parentOf,
} from "../container/paths.js";
import { encode } from "../container/text.js";
import { suitsWindows } from "../container/windows-names.js";
import { PsiError, quote } from "../errors.js";
import { enforce } from "../limits.js";
import { isConflictName } from "../manifest/conflicts.js";
import { withName } from "../manifest/edits.js";
import type { Manifest } from "../manifest/manifest.js";
import { refusal } from "../seal/place.js";
import { SealSet } from "../seal/seal-set.js";
import { Seals, type Verdict } from "../seal/seals.js";
import type { Content, Storage, StorageWriter } from "../storage/storage.js";

/** A file that is about to take the place of another. */
export interface Replacement {
  readonly path: string;
  readonly content: Content;
  readonly mode?: number | undefined;
  /** The stamp of the file as it was read, or undefined if there was none. */
  readonly stamp: string | undefined;
  /** Where the file is written first. Sealed text goes in a sealed folder. */
  readonly stagedIn: "" | typeof HISTORY;
  /** Runs once the file is safely on disk, and before it takes its place. */
  readonly first?: (() => Promise<void>) | undefined;
}

/** One turn as a pack's only writer. It is below the gate, and returns no content to anyone. */
export class Edit {
  readonly storage: Storage;
  readonly writer: StorageWriter;
  /** The seals under the manifest as this turn last read or wrote it. */
  seals: Seals;

  constructor(seals: Seals, writer: StorageWriter) {
    this.seals = seals;
    this.storage = seals.source.storage;
    this.writer = writer;
  }

  get manifest(): Manifest {
    return this.seals.stored.manifest;
  }

  /** Deletes a folder's half-written files, which were never acknowledged. True if there were any. */
  async sweep(folder: string): Promise<boolean> {
    const children = await this.seals.tree.list(folder);
    const staged = children.filter(({ name, kind }) => kind === "file" && name.startsWith(STAGED));
    for (const { path } of staged) await this.writer.remove(path);
    return staged.length > 0;
  }

  /** Follows the name of a section, and refuses one that nothing may be written to. */
  async locate(name: string): Promise<Verdict> {
    const verdict = await this.seals.judge(name);
    const { path, steps, fault } = verdict;
    if (fault) throw refusal({ name, state: verdict.sealed ? "sealed" : fault });
    checkSectionName(name, [path, ...steps]);
    if (isConflictName(nameOf(path))) throw refusal({ name, state: "manifest" });
    const last = steps.at(-1) ?? path;
    if (last !== path && (await this.storage.stat(last))?.kind === "file") {
      throw refusal(verdict.sealed ? { name, state: "sealed" } : { name: last, state: "file" });
    }
    return verdict;
  }

  /** Like `locate`, for a section that is a file or is yet to be made. */
  async locateFile(name: string): Promise<Verdict> {
    const verdict = await this.locate(name);
    const kind = namesFolder(name) ? "folder" : (verdict.entry?.kind ?? "file");
    if (kind !== "file") throw refusal({ name, state: kind === "folder" ? kind : "other" });
    return verdict;
  }

  /** Refuses to make a file, or a folder above it, that Windows could not hold. */
  async checkNewPath(path: string): Promise<void> {
    for (let at = path; at && !(await this.storage.stat(at)); at = parentOf(at))
      checkNewName(nameOf(at));
  }

  /** Seals each of these paths by name. */
  async declare(paths: readonly string[]): Promise<void> {
    await this.commit(withSeals(this.manifest, paths));
  }

  /** Writes the manifest if it differs. `first` runs once that can no longer fail for want of room. */
  async commit(manifest: Manifest, first?: () => Promise<void>): Promise<void> {
    if (manifest.text === this.manifest.text) return first?.();
    const bytes = encode(manifest.text);
    enforce(manifest.limits, "manifestBytes", bytes.length, "The changed manifest");
    const { path, stamp, mode } = this.seals.stored;
    await this.replace({ path, content: [bytes], mode, stamp, stagedIn: "", first });
    this.seals.source.known = manifest;
    await this.refresh();
  }

  /** Looks at the pack again, after a change to its names. */
  async refresh(): Promise<void> {
    this.seals = await Seals.read(this.seals.source);
  }

  /** Puts a file in place in one step, unless another program has changed what was there. */
  async replace({ path, content, mode, stamp, stagedIn, first }: Replacement): Promise<void> {
    const staged = join(stagedIn, STAGED + crypto.randomUUID());
    try {
      await this.writer.create(staged, content, mode);
      await first?.();
      await this.checkUnchanged(path, stamp);
      await this.writer.rename(staged, path);
    } catch (error) {
      // The first failure is the one to tell, and the next writer sweeps.
      await this.writer.remove(staged).catch(() => undefined);
      throw error;
    }
  }

  /** Refuses to go on if a program that takes no lock has changed a file. */
  async checkUnchanged(path: string, stamp: string | undefined): Promise<void> {
    if ((await this.storage.stat(path))?.stamp !== stamp) throw changedMeanwhile();
  }
}

/** The manifest with each of these paths in `sealed`, unless that covers it in so many words. */
export function withSeals(manifest: Manifest, paths: readonly string[]): Manifest {
  const { sealed } = manifest;
  const declared = new SealSet();
  for (const entry of sealed) if (!leavesPack(entry)) declared.add(normalPath(entry));
  const added = [...new Set(paths)].filter((path) =>
    leavesPack(path) ? !sealed.includes(path) : !declared.covers(path, "literally"),
  );
  return withName(manifest, "sealed", added);
}

/** The error for a file that a program which takes no lock has changed since it was read. */
export function changedMeanwhile(): PsiError {
  return new PsiError("conflict", "Another program changed the pack meanwhile. Try again.");
}

/** Refuses on every system a name that Windows cannot hold, since packs travel. */
export function checkNewName(name: string): void {
  if (suitsWindows(name)) return;
  const rule = 'has none of <>:"|?*, ends in no dot or space, and is no device such as NUL';
  throw new PsiError("invalid", `Windows cannot hold ${quote(name)}. Choose a name that ${rule}.`);
}

/** Whether a name can be a section's, and leads by way of `paths` to nothing that cannot. */
export function isSectionName(name: string, paths: readonly string[]): boolean {
  const reserved = (path: string): boolean =>
    !path || isInCopyStore(path) || foldName(nameOf(path)) === MANIFEST;
  // The length leaves room for the history's folders within what a zip may hold.
  const usable = name.trim() !== "" && name.isWellFormed() && name.length <= LONGEST_PATH / 2;
  return usable && !/[\0\n]/.test(name) && !paths.some(reserved);
}

/** Refuses any other name. */
export function checkSectionName(name: string, paths: readonly string[]): void {
  if (!isSectionName(name, paths)) {
    throw new PsiError("invalid", `${quote(name)} cannot be the name of a section.`);
  }
}
