import { readPacs } from "@pilpack/compression";
import { ConvertError, findMatches, gzipChunks, unpackFiles } from "@pilpack/convert";
import { packFrames } from "@pilpack/pac";
import type { Saved, SaveOptions } from "../contract.js";
import { carrierOf } from "../carrier.js";
import { OPTIONS } from "../definitions.js";
import { chunksOf, sentenceOf } from "../files.js";
import type { Stored } from "../inspect/inspection.js";

/** Stored records as a file for another program. */
export async function save(
  stored: Stored,
  { format, isGzipped, verbatim, where }: SaveOptions,
): Promise<Saved> {
  let parts: Blob[] = [];
  const add = (piece: Uint8Array): unknown => parts.push(new Blob([piece as BlobPart]));
  const options = { ...OPTIONS, to: format, verbatim, where, extensions: stored.supported };
  const unpacked = await unpackFiles([fileOf(stored)], add, options);
  const notes = unpacked.notes.map(({ message }) => message);
  const plain = new Blob(parts);
  if (!isGzipped) return { file: plain, notes };
  parts = [];
  for await (const piece of gzipChunks(chunksOf(plain))) add(piece);
  return { file: new Blob(parts), notes };
}

/** The numbers of the stored records that meet some conditions, or what is wrong with those. */
export async function find(
  stored: Stored,
  where: readonly string[],
): Promise<Uint32Array | string> {
  const options = {
    carriedOptions: { ...OPTIONS, exact: true },
    supportedExtensions: stored.supported,
  };
  try {
    return Uint32Array.from(
      await findMatches(readPacs(chunksOf(fileOf(stored)), options), where, stored.definitions),
    );
  } catch (error) {
    if (error instanceof ConvertError) return sentenceOf(error);
    throw error;
  }
}

/** Stored records as a file of PACs that carries every Definition which it needs. */
function fileOf({ definitions, bytes, isFrames }: Stored): Blob {
  const pacs = isFrames ? packFrames(definitions[0]!, bytes) : bytes;
  return new Blob([...definitions.map(carrierOf), pacs as BlobPart]);
}
