import { HISTORY } from "../container/names.js";
import { isWithin, join, leavesPack, normalPath } from "../container/paths.js";
import { decode } from "../container/text.js";
import type { Tree } from "../container/tree.js";
import { isRefusal } from "../errors.js";
import { readAll, type Storage } from "../storage/storage.js";

// One machine may move a section while another seals it. Git then carries what was written under the
// seal to the new name. So a seal follows each move that the history notes, unless that is settled.

/** The folder of the notes. */
export const MOVES = join(HISTORY, ".psi-moves");
/** Added to a note's name, it makes that of an empty file: the old name was sealed in knowledge of the move. */
export const SETTLED = ".settled";
/** Far more than a note's two paths take. */
const LONGEST_NOTE = 65_536;

/** The old and the new path of a file or folder. */
export interface Move {
  readonly from: string;
  readonly to: string;
}

/** Where a move takes a path. */
export function movedPath(path: string, { from, to }: Move): string {
  return isWithin(path, from) ? to + path.slice(from.length) : path;
}

/** Orders the paths of notes, oldest first. */
export function byNumber(a: string, b: string): number {
  return a.localeCompare(b, "en", { numeric: true });
}

/** The move that a note tells of. A torn one costs no text: a merge then keeps both names. */
export function parseMove(note: Uint8Array): Move | undefined {
  try {
    const { from, to } = JSON.parse(decode(note)!) as Move;
    const isPlain = (path: string): boolean =>
      !!path && !leavesPack(path) && normalPath(path) === path;
    return isPlain(from) && isPlain(to) ? { from, to } : undefined;
  } catch {
    return undefined;
  }
}

/** The moves that are not settled, oldest first, each with the path of its note. `known` keeps those read. */
export async function readUnsettledMoves(
  storage: Storage,
  tree: Tree,
  known: Map<string, Move>,
): Promise<[string, Move][]> {
  const moves: [string, Move][] = [];
  try {
    // Spares most packs a listing of their history.
    if (!(await storage.stat(MOVES))) return moves;
    const { path, entry } = await tree.route("", MOVES.split("/"));
    const notes = new Set(
      entry?.kind === "folder" ? (await tree.list(path)).map((note) => note.path) : [],
    );
    for (const note of [...notes].sort(byNumber)) {
      if (note.endsWith(SETTLED) || notes.has(note + SETTLED)) continue;
      const file = known.has(note) ? undefined : await storage.stat(note);
      const move =
        file?.kind === "file" && file.size < LONGEST_NOTE
          ? parseMove(await readAll(storage.open(note)))
          : known.get(note);
      if (!move) continue;
      known.set(note, move);
      moves.push([note, move]);
    }
  } catch (error) {
    // Its owner may well have closed the history to this user.
    if (!isRefusal(error, "denied")) throw error;
  }
  return moves;
}
