import { byCodePoint, HISTORY } from "../container/names.js";
import { foldPath, isWithin, normalPath, selfAndParents } from "../container/paths.js";
import { type Move, movedPath } from "../seal/moves.js";
import { type Copy, manifestsOf, sealsWith } from "./copies.js";

/**
 * What must be sealed by name so that nothing which any copy seals comes out open: what only a link,
 * an inner pack or the folder's name seals, and what has been moved on another side.
 */
export async function indirectSeals(
  copies: readonly Copy[],
  due: readonly Move[][] = [],
): Promise<string[]> {
  const declared = declaredSeals(copies);
  const all = await Promise.all(copies.map((copy) => sealsWith(copy, declared)));
  const pinned = new Set<string>();
  for (const copy of copies) {
    const own = await sealsWith(copy, declaredSeals([copy]));
    await own.followMoves();
    for (const path of own.followed) pinned.add(path);
  }
  const isCovered = (path: string): boolean => all.every((seals) => seals.covers(path));
  for (const [at, seals] of all.entries()) {
    for (const { path } of seals.paths) if (!isCovered(path)) pinned.add(path || "./");
    const follow = (path: string, moves: readonly Move[]): void => {
      for (const move of moves) {
        const next = movedPath(path, move);
        // A sealed folder is sealed as a folder, which keeps the names in it hidden.
        const outermost = seals.covers(move.from) || pinned.has(move.from) ? move.to : next;
        if (next !== path && !isCovered(next)) pinned.add(outermost);
        path = next;
      }
    };
    const { files } = copies[at]!;
    const missed = due[at] ?? [];
    for (const path of files.keys()) {
      if (isWithin(path, HISTORY) || !(await seals.judge(path)).sealed) continue;
      if (!seals.covers(path)) pinned.add(path);
      follow(path, missed);
    }

    const present = new Set([...files.keys()].map(foldPath).flatMap(selfAndParents));
    for (const name of declared) if (!present.has(foldPath(name))) follow(normalPath(name), missed);
  }
  return [...pinned].sort(byCodePoint);
}

/** The entries of `sealed` in every manifest of the copies. */
export function declaredSeals(copies: readonly Copy[]): string[] {
  return [...new Set(copies.flatMap(manifestsOf).flatMap(({ sealed }) => sealed))];
}
