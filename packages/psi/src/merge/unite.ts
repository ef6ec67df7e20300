import { byCodePoint, HISTORY, MANIFEST, MESSAGES } from "../container/names.js";
import { foldPath, isWithin, selfAndParents } from "../container/paths.js";
import { versionOfValues } from "../writing/old-values.js";
import { areAlike, fileOf, type PackFiles } from "../writing/pack-files.js";
import { isLedger } from "../writing/sections.js";
import { ancestorInHistory, ancestorOfCopies } from "./base.js";
import { withoutForgotten } from "./forgetting.js";
import { keepVersions, uniteHistories } from "./history.js";
import { mergeManifests } from "./manifest.js";
import { fingerprintOfState, Past, versionsIn } from "./past.js";
import { readCustody, readMessage, uniteRecords } from "./records.js";
import { mergeSection, type Outcome } from "./sections.js";
import { each, eachInTurn, type Meeting, type Merging, type Side, SIDES } from "./sides.js";

/** Makes one side of two. Nothing is written. */
export async function unite(given: Meeting, merging: Merging): Promise<Side> {
  const sides = await withoutForgotten(given, merging);
  const meeting = { ...given, sides };
  const files = await uniteHistories(meeting, merging);
  const pastOf = Past.of(meeting);
  const paths = new Set(sides.flatMap((side) => [...side.files.keys()]));
  for (const path of [...paths].filter((path) => !isWithin(path, HISTORY)).sort(byCodePoint)) {
    const past = pastOf(path);
    const { file, keeps } = await mergeFile(path, past, meeting, merging);
    if (file) files.set(path, file);
    // Ours goes last, so that `restore` undoes the merge.
    const kept = ([1, 0] as const).flatMap((side) => (keeps[side] ? past.now[side]!.file : []));
    await keepVersions(files, path, past, kept, merging);
  }

  const past = pastOf(MANIFEST);
  const { manifest, declined } = await mergeManifests(meeting, past, goneFrom(files), merging);
  const kept = declined.length > 0 ? [fileOf(versionOfValues(declined))] : [];
  await keepVersions(files, MANIFEST, past, kept, merging);
  return { manifest, files };
}

async function mergeFile(
  path: string,
  past: Past,
  meeting: Meeting,
  merging: Merging,
): Promise<Outcome> {
  const [ours, theirs] = each(past.now, (state) => state?.file);
  if (ours && theirs && (await areAlike(ours, theirs)))
    return { file: ours, keeps: [false, false] };
  const isMessages = meeting.sides.some(
    ({ manifest }) => foldPath(manifest.name("messagesFile") ?? MESSAGES) === foldPath(path),
  );
  if (theirs && (isMessages || isLedger(path))) {
    const files = [ours ?? fileOf(new Uint8Array(), theirs.mode), theirs] as const;
    const { file, gained, displaced } = await uniteRecords(
      files,
      isMessages ? readMessage : readCustody,
      merging.limits,
    );
    if (!merging.seals.covers(path)) merging.gained += gained;
    const isKept = async (side: 0 | 1): Promise<boolean> => {
      const print = await fingerprintOfState({ file: files[side] });
      for (const state of [...past.shared, ...past.own.flat()]) {
        if (state.version && (await fingerprintOfState(state)) === print) return true;
      }
      return false;
    };
    const keeps = await eachInTurn(SIDES, async (side) => displaced[side] && !(await isKept(side)));
    return { file, keeps };
  }
  if (ours && (isMessages || isLedger(path))) return { file: ours, keeps: [false, false] };
  const ancestor = meeting.hasOneHistory
    ? ours && (await ancestorInHistory(past, meeting.ancestors?.get(path), merging.made))
    : await ancestorOfCopies(past);
  return mergeSection(path, past, ancestor, merging);
}

/** Tells of a name that has a history, and no file at or below it. */
function goneFrom(files: PackFiles): (name: string) => boolean {
  const namesOf = (paths: Iterable<string>): Set<string> =>
    new Set([...paths].map(foldPath).flatMap(selfAndParents));
  const [present, past] = [namesOf(files.keys()), namesOf(versionsIn(files).keys())];
  return (name) => past.has(foldPath(name)) && !present.has(foldPath(name));
}
