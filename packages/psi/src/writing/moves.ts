import { join, nameOf, parentOf } from "../container/paths.js";
import { encode } from "../container/text.js";
import type { Limits } from "../limits.js";
import { byNumber, type Move, MOVES, parseMove, SETTLED } from "../seal/moves.js";
import type { Seals } from "../seal/seals.js";
import { type Edit, isSectionName } from "./edit.js";
import { folderFor, openHistory } from "./history.js";
import { bytesOf, fileOf, type PackFiles } from "./pack-files.js";
import { uniqueTime } from "./version-names.js";

// A history notes each move. Without that, a merge would take the two names for two sections.

/** Notes a move in the history. */
export async function noteMove(edit: Edit, move: Move): Promise<void> {
  await openHistory(edit);
  const { path, exists } = await folderFor(edit.seals, nameOf(MOVES));
  const number = (exists ? (await edit.seals.tree.list(path)).length : 0) + 1;
  await edit.writer.makeFolder(path);
  await edit.writer.create(join(path, nameOfNote(number)), [encode(JSON.stringify(move))]);
}

/** The same among files that are yet to be written. */
export function addMoveNote(files: PackFiles, move: Move): void {
  const number = [...files.keys()].filter(isMoveNote).length + 1;
  files.set(join(MOVES, nameOfNote(number)), fileOf(encode(JSON.stringify(move))));
}

function nameOfNote(number: number): string {
  return `${number}_${uniqueTime(Date.now())}.json`;
}

function isMoveNote(path: string): boolean {
  return parentOf(path) === MOVES;
}

/** Settles the moves that some seals would follow, since those are meant for a new use of the old name. */
export async function settleMoves({ writer }: Edit, seals: Seals): Promise<void> {
  for (const [note, move] of await seals.unsettledMoves()) {
    if (seals.sealedAcross(move).length > 0) await writer.append(note + SETTLED, new Uint8Array());
  }
}

/** The moves that some files note, oldest first. */
export async function movesIn(files: PackFiles, limits: Limits): Promise<Move[]> {
  const moves: Move[] = [];
  for (const path of [...files.keys()].filter(isMoveNote).sort(byNumber)) {
    const move = parseMove(await bytesOf(files.get(path)!, limits));
    if (move && [move.from, move.to].every((name) => isSectionName(name, [name]))) moves.push(move);
  }
  return moves;
}
