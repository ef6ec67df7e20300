import { PsiError } from "../errors.js";
import { chunksOf, type Storage } from "../storage/storage.js";
import type { Piece } from "./destination.js";

/** Describes what stands at each path. A file is opened only when its content is asked for. */
export async function piecesOf(storage: Storage, paths: readonly string[]): Promise<Piece[]> {
  const pieces: Piece[] = [];
  for (const path of paths) {
    const entry = await storage.stat(path);
    // The path may be one that a seal hides, so it goes unsaid.
    if (!entry) throw new PsiError("conflict", "A file vanished, or has a name that is not UTF-8.");
    const { kind, size, mode, modified } = entry;
    const about = { path, mode, modified };
    if (kind === "folder") pieces.push({ ...about, kind });
    if (kind === "link") pieces.push({ ...about, kind, target: await storage.readLink(path) });
    if (kind === "file") {
      pieces.push({ ...about, kind, size, content: chunksOf(() => storage.open(path)) });
    }
    // A pipe or socket holds no bytes, so none are lost with it.
  }
  return pieces;
}
