import { remember } from "../collections.js";
import { HISTORY } from "../container/names.js";
import { join } from "../container/paths.js";
import { decodePlain } from "../container/text.js";
import type { Limits } from "../limits.js";
import { findStarts, fingerprintOf, sizeOf, startOf } from "../writing/fingerprints.js";
import { bytesOf, type PackFile, type PackFiles } from "../writing/pack-files.js";
import { PRUNED } from "../writing/prune.js";
import { type KeptVersion, newestFirst, versionAt } from "../writing/version-names.js";
import { linesIn } from "./lines.js";
import { each, type Meeting, type Pair, type Side, SIDES } from "./sides.js";

/** A text that a section has had: a version, or else the one that it has now. */
export interface State {
  readonly file: PackFile;
  readonly version?: KeptVersion;
}

const fingerprints = new WeakMap<PackFile, Promise<string>>();

/** The fingerprint of a state's text. No file is read for it twice. */
export function fingerprintOfState({ file, version }: State): Promise<string> | string {
  if (version?.start) return version.start;
  if (!fingerprints.has(file)) fingerprints.set(file, fingerprintOf(file.read()));
  return fingerprints.get(file)!;
}

/** The versions among some files by section, oldest first. */
export function versionsIn(files: PackFiles): Map<string, Required<State>[]> {
  const sections = new Map<string, Required<State>[]>();
  for (const [path, file] of files) {
    const version = versionAt(path);
    if (version) remember(sections, version.section, () => []).push({ file, version });
  }
  for (const states of sections.values()) states.sort((a, b) => newestFirst(b.version, a.version));
  return sections;
}

/** What the two sides know of one section's past. Each list has the oldest first. */
export class Past {
  /** The text that each side has now. */
  readonly now: Pair<State | undefined>;
  /** The versions that both sides hold, and so were replaced before the sides parted. */
  readonly shared: Required<State>[];
  /** The versions that only one side holds, and then its text of now. */
  readonly own: Pair<State[]>;
  /** Whether each side has deleted old versions. */
  readonly isPruned: Pair<boolean>;

  private constructor(sides: Pair<Side>, section: string, versions: Pair<Required<State>[]>) {
    const now = each(sides, ({ files }) => files.get(section));
    this.isPruned = each(sides, ({ files }) => files.has(join(HISTORY, section, PRUNED)));
    const paths = each(versions, (states) => new Set(states.map(({ version }) => version.path)));
    this.now = each(now, (file) => file && { file });
    this.shared = versions[0].filter(({ version }) => paths[1].has(version.path));
    this.own = each(SIDES, (side, other) => [
      ...versions[side].filter(({ version }) => !paths[other].has(version.path)),
      ...[this.now[side] ?? []].flat(),
    ]);
  }

  /** Gives the past of any section. */
  static of({ sides }: Pick<Meeting, "sides">): (section: string) => Past {
    const versions = each(sides, ({ files }) => versionsIn(files));
    return (section) =>
      new Past(
        sides,
        section,
        each(versions, (all) => all.get(section) ?? []),
      );
  }

  /** The text of a state. That of a version which was only added to may have been lost. */
  async textOf({ file, version }: State): Promise<PackFile | undefined> {
    const start = version?.start;
    if (!start) return file;
    const whole = [...this.shared, ...this.own.flat()].filter((state) => !state.version?.start);
    const holder = (await findStarts([start], whole.map((state) => state.file).reverse())).get(
      start,
    );
    return holder && { read: () => startOf(holder.read(), sizeOf(start)) };
  }

  /** The lines of those of some states that were open, without their endings. */
  async openLines(states: readonly State[], limits: Limits): Promise<Set<string>> {
    const lines = new Set<string>();
    for (const state of states) {
      const file = state.version?.sealed ? undefined : await this.textOf(state);
      const text = file && decodePlain(await bytesOf(file, limits));
      for (const line of linesIn(text ?? "")) lines.add(line.trimEnd());
    }
    return lines;
  }

  /** The number of the last version that a merge made, other than one of those at `except`. */
  lastMerged(except?: ReadonlySet<string>): number {
    return this.shared
      .filter(({ version }) => version.cause === "merged" && !except?.has(version.path))
      .reduce((most, { version }) => Math.max(most, version.number), 0);
  }

  /** The first of each run of forks, newest first. */
  partings(): Required<State>[][] {
    const forks = this.forks();
    const numbers = new Set(forks.map(([first]) => first!.version.number));
    return forks.filter(([first]) => !numbers.has(first!.version.number - 1));
  }

  /**
   * The places in one history at which two machines began to change the section, newest first. Each
   * gave the text that it found the next number.
   */
  forks(): Required<State>[][] {
    const byNumber = new Map<number, Required<State>[]>();
    for (const state of this.shared) remember(byNumber, state.version.number, () => []).push(state);
    const forks = [...byNumber].filter(([, states]) => states.length > 1);
    return forks.sort(([a], [b]) => b - a).map(([, states]) => states);
  }
}
