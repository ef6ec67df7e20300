import { HISTORY } from "../container/names.js";
import { isWithin, join, leavesPack, normalPath, parentOf } from "../container/paths.js";
import { decode, encode } from "../container/text.js";
import type { Limits } from "../limits.js";
import { checkSectionName, type Edit } from "./edit.js";
import { folderFor, openHistory } from "./history.js";
import { bytesOf, fileOf, type PackFiles } from "./pack-files.js";
import { uniqueTime } from "./version-names.js";

// A history notes each move. Without that, a merge would take the two names for two sections.

const NAME = ".psi-moves";

/** The old and the new path of a file or folder. */
export interface Move {
  readonly from: string;
  readonly to: string;
}

/** Notes a move, if the pack keeps a history. */
export async function noteMove(edit: Edit, move: Move): Promise<void> {
  if (!(await edit.storage.stat(HISTORY))) return;
  await openHistory(edit);
  const { path, exists } = await folderFor(edit.seals, NAME);
  const number = (exists ? (await edit.seals.tree.list(path)).length : 0) + 1;
  await edit.writer.makeFolder(path);
  await edit.writer.create(join(path, nameOfNote(number)), [encode(JSON.stringify(move))]);
}

/** The same among files that are yet to be written. */
export function addMoveNote(files: PackFiles, move: Move): void {
  const number = [...files.keys()].filter(isMoveNote).length + 1;
  files.set(join(HISTORY, NAME, nameOfNote(number)), fileOf(encode(JSON.stringify(move))));
}

function nameOfNote(number: number): string {
  return `${number}_${uniqueTime(Date.now())}.json`;
}

function isMoveNote(path: string): boolean {
  return parentOf(path) === join(HISTORY, NAME);
}

/** The moves that some files note, oldest first. */
export async function movesIn(files: PackFiles, limits: Limits): Promise<Move[]> {
  const notes = [...files].filter(([path]) => isMoveNote(path));
  const moves: Move[] = [];
  for (const [, file] of notes.sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }))) {
    const text = decode(await bytesOf(file, limits)) ?? "";
    try {
      const { from, to } = JSON.parse(text) as Move;
      for (const path of [from, to]) checkSectionName(path, [path]);
      if (!leavesPack(to) && normalPath(to) === to) moves.push({ from, to });
    } catch {
      // A torn note costs no text: the section then comes out under both names.
    }
  }
  return moves;
}

/** Where a move takes a path. */
export function movedPath(path: string, { from, to }: Move): string {
  return isWithin(path, from) ? to + path.slice(from.length) : path;
}
