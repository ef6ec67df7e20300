import { byCodePoint, HISTORY } from "../container/names.js";
import { join } from "../container/paths.js";

// The history mirrors the pack: `.psi-history/facts.md/0002_20270102T030405.678Z-9f3a_open` is the
// second text that facts.md lost, with when it lost it and whether it was sealed then. Two machines
// that change a section both use its next number, so four random digits keep their files apart.

const VERSION =
  /^(\d+)_(\d{4})(\d\d)(\d\dT\d\d)(\d\d)(\d\d(?:\.\d{3})?Z)(?:-[\da-f]{4})?_(open|sealed)(?:_(merged|forgot))?(?:_start-(\d+-[\da-f]{8}))?$/;

/** All that the name of a version tells. */
export interface VersionName {
  readonly number: number;
  /** When the section lost this text, in milliseconds. */
  readonly time: number;
  readonly sealed: boolean;
  /**
   * `merged` is one side of a merge. `forgot` is the text as forgetting left it, which serves a later
   * merge and is not offered for restoring.
   */
  readonly cause?: "merged" | "forgot" | undefined;
  /** The fingerprint of a text that was only added to. Its file is empty: a later text starts with it. */
  readonly start?: string | undefined;
}

/** Reads the name of a version, if that is what it is. */
export function parseVersion(name: string): VersionName | undefined {
  const parts = VERSION.exec(name);
  if (!parts) return undefined;
  return {
    number: Number(parts[1]),
    time: Date.parse(name.replace(VERSION, "$2-$3-$4:$5:$6")) || 0,
    sealed: parts[7] === "sealed",
    cause: parts[8] as VersionName["cause"],
    start: parts[9],
  };
}

/** A time as it stands in the names of the history, with a tail that another machine's will not have. */
export function uniqueTime(time: number): string {
  return `${new Date(time).toISOString().replace(/[-:]/g, "")}-${crypto.randomUUID().slice(0, 4)}`;
}

/** A new name for a version's file. */
export function versionName({ number, time, sealed, cause, start }: VersionName): string {
  const parts = [String(number).padStart(4, "0"), uniqueTime(time), sealed ? "sealed" : "open"];
  return [...parts, cause, start && `start-${start}`].filter(Boolean).join("_");
}

/** Orders versions by time. Numbers alone would not do, once two machines have given them. */
export function newestFirst(a: KeptVersion, b: KeptVersion): number {
  return b.time - a.time || b.number - a.number || byCodePoint(b.path, a.path);
}

/** The number and time of the version after these. It is the newest even if the clock has gone back. */
export function after(
  versions: readonly VersionName[],
  now = Date.now(),
): Pick<VersionName, "number" | "time"> {
  return {
    number: versions.reduce((most, { number }) => Math.max(most, number), 0) + 1,
    time: versions.reduce((latest, { time }) => Math.max(latest, time + 1), now),
  };
}

/** A version, with where it is kept and the section that it is of. */
export interface KeptVersion extends VersionName {
  readonly path: string;
  readonly section: string;
}

/** The version at a path of the pack. A file of a removed folder is a version of that file. */
export function versionAt(path: string): KeptVersion | undefined {
  const [top, ...names] = path.split("/");
  const at = top === HISTORY ? names.findIndex((name) => VERSION.test(name)) : -1;
  if (at < 1) return undefined;
  return { ...parseVersion(names[at]!)!, path, section: join(...names.toSpliced(at, 1)) };
}
