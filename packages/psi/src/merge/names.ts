import { remember } from "../collections.js";
import { byCodePoint, HISTORY } from "../container/names.js";
import {
  foldPath,
  isWithin,
  join,
  normalPath,
  namesFolder,
  selfAndParents,
} from "../container/paths.js";
import type { Limits } from "../limits.js";
import { withRenamed } from "../manifest/edits.js";
import { type Move, movedPath } from "../seal/moves.js";
import { movesIn } from "../writing/moves.js";
import type { PackFiles } from "../writing/pack-files.js";
import { each, eachInTurn, type Pair, type Side, SIDES } from "./sides.js";

/** The moves that two copies have to make, to have each section under one name. */
export interface Moves {
  readonly due: Pair<Move[]>;
  /** Those of them that neither has made, for sections which the two have moved to different places. */
  readonly fresh: Move[];
}

/** Works out the moves from the notes that only one history has. */
export async function movesBetween(files: Pair<PackFiles>, limits: Limits): Promise<Moves> {
  const made = await eachInTurn(files, (own, other) =>
    movesIn(new Map([...own].filter(([path]) => !other.has(path))), limits),
  );
  const fresh: Move[] = [];
  for (const path of made.flatMap((moves) => moves.map(({ from }) => from)).sort(byCodePoint)) {
    const ends = each(made, (own, other) => [...own, ...other, ...fresh].reduce(movedPath, path));
    const [to, from] = ends[0] < ends[1] ? ends : [ends[1], ends[0]];
    if (!isWithin(from, to)) fresh.push({ from, to });
  }
  return { due: each(made, (_own, other) => [...other, ...fresh]), fresh };
}

/** The two sides with one name for each thing, though one has moved it or spells it otherwise. */
export function withSameNames(sides: Pair<Side>, { due }: Moves): Pair<Side> {
  const [ours, theirs] = each(SIDES, (side) => due[side].reduce(moved, sides[side]));
  return [ours, renamed(theirs, respeller(ours.files, theirs.files))];
}

function moved(side: Side, move: Move): Side {
  // A side that has a section of its own under the new name keeps the two apart.
  const isTaken = [...side.files.keys()].some(
    (path) => isWithin(path, move.from) && side.files.has(movedPath(path, move)),
  );
  const versions = { from: join(HISTORY, move.from), to: join(HISTORY, move.to) };
  return isTaken ? side : renamed(side, (path) => movedPath(movedPath(path, move), versions));
}

function renamed({ manifest, files }: Side, rename: (path: string) => string): Side {
  const entry = (name: string): string => {
    const path = normalPath(name);
    return rename(path) === path ? name : rename(path) + (namesFolder(name) ? "/" : "");
  };
  return {
    manifest: withRenamed(manifest, entry),
    files: new Map(Array.from(files, ([path, file]) => [rename(path), file])),
  };
}

/** Spells their paths as we do: a Mac decomposes names, and some disks ignore case. */
function respeller(ours: PackFiles, theirs: PackFiles): (path: string) => string {
  const spellingsIn = (files: PackFiles): Map<string, Set<string>> => {
    const spellings = new Map<string, Set<string>>();
    for (const path of new Set([...files.keys()].flatMap(selfAndParents))) {
      remember(spellings, foldPath(path), () => new Set()).add(path);
    }
    return spellings;
  };
  const [our, their] = [spellingsIn(ours), spellingsIn(theirs)];
  return (path) => {
    for (const start of selfAndParents(path)) {
      const [spelling, another] = our.get(foldPath(start)) ?? [];
      if (another !== undefined || (their.get(foldPath(start))?.size ?? 0) > 1) break;
      if (spelling !== undefined) return spelling + path.slice(start.length);
    }
    return path;
  };
}
