import { sameContent } from "../container/bytes.js";
import { remember } from "../container/tree.js";
import type { Seals } from "../seal/seals.js";
import { chunksOf, type Storage } from "../storage/storage.js";
import type { Piece } from "./destination.js";

/**
 * Turns each open name of a sealed file into a symbolic link to its sealed name, which a zip can
 * hold too. Copied apart, it would be an open file. With the seals unknown, any name may be sealed.
 */
export async function withLinksToSealed(
  pieces: readonly Piece[],
  storage: Storage,
  seals: Seals | undefined,
): Promise<Piece[]> {
  const groups = new Map<string, string[]>();
  const guessed = new Set<string>();
  for (const { path, kind } of pieces) {
    const entry = kind === "file" ? await storage.stat(path) : undefined;
    if (entry?.sharedId !== undefined) remember(groups, entry.sharedId, () => []).push(path);
    if (entry?.sharedIdIsGuess) guessed.add(path);
  }

  const chunks = (path: string): AsyncGenerator<Uint8Array, void> =>
    chunksOf(() => storage.open(path));
  const targets = new Map<string, string>();
  for (const paths of groups.values()) {
    const sealed = seals ? paths.filter((path) => seals.covers(path)) : paths.slice(0, 1);
    for (const path of paths) {
      if (seals?.covers(path) ?? path === paths[0]) continue;
      for (const original of sealed) {
        if (guessed.has(path) && !(await sameContent(chunks(path), chunks(original)))) continue;
        targets.set(path, "../".repeat(path.split("/").length - 1) + original);
        break;
      }
    }
  }
  return pieces.map((piece) => {
    const target = targets.get(piece.path);
    return target === undefined ? piece : { path: piece.path, kind: "link", target };
  });
}
