import { isInCopyStore } from "../container/paths.js";
import { SameFiles } from "../seal/same-file.js";
import type { Seals } from "../seal/seals.js";
import type { Storage } from "../storage/storage.js";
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
  const files = pieces.flatMap(({ path, kind }) => (kind === "file" ? path : []));
  const sealed = new Set(files.filter((path) => seals?.covers(path) ?? true));
  const originals = await SameFiles.among(storage, [...sealed]);
  const targets = new Map<string, string>();
  for (const path of files) {
    if (seals ? sealed.has(path) : isInCopyStore(path)) continue;
    const entry = await storage.stat(path);
    const original = entry && (await originals.find({ storage, path, entry }));
    if (original && original !== path) {
      targets.set(path, "../".repeat(path.split("/").length - 1) + original);
    }
  }
  return pieces.map((piece) => {
    const target = targets.get(piece.path);
    return target === undefined ? piece : { path: piece.path, kind: "link", target };
  });
}
