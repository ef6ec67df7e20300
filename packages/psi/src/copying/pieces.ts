import { parentOf, selfAndParents } from "../container/paths.js";
import { PsiError } from "../errors.js";
import type { Gate } from "../seal/gate.js";
import type { Place } from "../seal/place.js";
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

/** A file that is made in memory. */
export function pieceOfBytes(path: string, bytes: Uint8Array): Piece {
  return { kind: "file", path, size: bytes.length, content: [bytes] };
}

/** An open file of a pack, which is read through the gate. */
export function pieceOfPlace(path: string, gate: Gate, place: Place): Piece {
  return { kind: "file", path, size: place.size, content: gate.chunks(place) };
}

/** Some files, after the folders that hold them. */
export function withFolders(files: readonly Piece[]): Piece[] {
  const folders = new Set(
    files.flatMap(({ path }) => selfAndParents(parentOf(path)).reverse().slice(1)),
  );
  return [...Array.from(folders, (path): Piece => ({ kind: "folder", path })), ...files];
}
