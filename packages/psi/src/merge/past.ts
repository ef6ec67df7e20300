import { remember } from "../collections.js";
import { findStarts, fingerprintOf, sizeOf, startOf } from "../writing/fingerprints.js";
import type { PackFile, PackFiles } from "../writing/pack-files.js";
import { type KeptVersion, newestFirst, versionAt } from "../writing/version-names.js";
import { each, type Meeting, type Pair } from "./sides.js";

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

  constructor(now: Pair<PackFile | undefined>, versions: Pair<Required<State>[]>) {
    const paths = each(versions, (states) => new Set(states.map(({ version }) => version.path)));
    this.now = each(now, (file) => file && { file });
    this.shared = versions[0].filter(({ version }) => paths[1].has(version.path));
    this.own = each([0, 1] as const, (side, other) => [
      ...versions[side].filter(({ version }) => !paths[other].has(version.path)),
      ...[this.now[side] ?? []].flat(),
    ]);
  }

  /** Gives the past of any section. */
  static of({ sides }: Pick<Meeting, "sides">): (section: string) => Past {
    const versions = each(sides, ({ files }) => versionsIn(files));
    return (section) =>
      new Past(
        each(sides, ({ files }) => files.get(section)),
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
