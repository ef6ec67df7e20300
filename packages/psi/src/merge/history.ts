import { HISTORY } from "../container/names.js";
import { isWithin, join } from "../container/paths.js";
import { FORGOTTEN } from "../forget/redaction.js";
import { findStarts } from "../writing/fingerprints.js";
import { areAlike, fileOf, type PackFile, type PackFiles } from "../writing/pack-files.js";
import { after, versionAt, type VersionName, versionName } from "../writing/version-names.js";
import { fingerprintOfState, type Past } from "./past.js";
import { eachInTurn, type Meeting, type Merging } from "./sides.js";

/** The files of both histories. Of one that differs, the side that has forgotten more stands. */
export async function uniteHistories(
  { sides, hasOneHistory }: Meeting,
  { seals }: Merging,
): Promise<PackFiles> {
  const united = new Map([...sides[0].files].filter(([path]) => isWithin(path, HISTORY)));
  for (const [path, theirs] of sides[1].files) {
    const ours = united.get(path);
    if (!isWithin(path, HISTORY) || ours === theirs) continue;
    if (ours && (await areAlike(ours, theirs))) continue;
    const isTheirs = !ours || (await outranks(theirs, ours));
    if (isTheirs) united.set(path, theirs);
    // Git takes a removed section for renamed to its version, and marks a conflict between two texts there.
    const version = ours && hasOneHistory && versionAt(path);
    if (version) {
      const sealed = version.sealed || seals.covers(version.section);
      const name = versionName({ ...version, sealed, cause: undefined, start: undefined });
      united.set(join(HISTORY, version.section, name), isTheirs ? ours : theirs);
    }
  }
  return united;
}

async function outranks(file: PackFile, other: PackFile): Promise<boolean> {
  const prints = await eachInTurn([file, other], async (file) => fingerprintOfState({ file }));
  const marks = await eachInTurn([file, other], async (file) => {
    let count = 0;
    for await (const chunk of file.read())
      count += new TextDecoder().decode(chunk).split(FORGOTTEN).length - 1;
    return count;
  });
  return marks[0] === marks[1] ? prints[0] > prints[1] : marks[0] > marks[1];
}

/** Adds texts that a merge replaces to the history in `files`, the last as the newest. */
export async function keepVersions(
  files: PackFiles,
  section: string,
  past: Past,
  texts: readonly PackFile[],
  { seals, made }: Merging,
): Promise<void> {
  const versions: VersionName[] = [...past.shared, ...past.own.flat()].flatMap(
    ({ version }) => version ?? [],
  );
  const sealed = seals.covers(section);
  for (const file of texts) {
    const print = await fingerprintOfState({ file });
    // A text that the merge has only added to needs no copy.
    const isStart = (await findStarts([print], [files.get(section) ?? []].flat())).has(print);
    const version = {
      ...after(versions),
      sealed,
      cause: "merged",
      start: isStart ? print : undefined,
    } as const;
    const path = join(HISTORY, section, versionName(version));
    versions.push(version);
    made.add(path);
    files.set(
      path,
      isStart ? fileOf(new Uint8Array()) : { read: file.read, mode: sealed ? 0o600 : file.mode },
    );
  }
}
