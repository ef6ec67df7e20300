import { gzipChunks, unpackFiles } from "@pilpack/convert";
import { packFrames } from "@pilpack/pac";
import type { Saved, SaveFormat } from "../contract.js";
import { OPTIONS } from "../definitions.js";
import { chunksOf } from "../files.js";
import type { Stored } from "../inspect/inspection.js";

/** Stored records as a file for another program. */
export async function save(stored: Stored, format: SaveFormat, isGzipped: boolean): Promise<Saved> {
  let parts: Blob[] = [];
  const add = (piece: Uint8Array): unknown => parts.push(new Blob([piece as BlobPart]));
  const { definition, bytes, isFrames, supported } = stored;
  const options = { ...OPTIONS, definition, to: format, extensions: supported };
  const unpacked = await unpackFiles(
    [isFrames ? packFrames(definition, bytes) : bytes],
    add,
    options,
  );
  const notes = unpacked.notes.map(({ message }) => message);
  const plain = new Blob(parts);
  if (!isGzipped) return { file: plain, notes };
  parts = [];
  for await (const piece of gzipChunks(chunksOf(plain))) add(piece);
  return { file: new Blob(parts), notes };
}
