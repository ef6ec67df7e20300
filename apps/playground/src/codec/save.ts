import { unpackStream } from "@pilpack/compression";
import { gzipChunks, type WriteOptions, writeRecords } from "@pilpack/convert";
import { decodeStream } from "@pilpack/core";
import type { Saved, SaveFormat } from "./contract.js";
import type { Stored } from "./inspection.js";

/** Stored records as pieces of text. */
export function textIn(stored: Stored, options: WriteOptions): AsyncGenerator<string, void> {
  const { bytes, isFrames, supported } = stored;
  const definition = stored.definition.with({ exact: true });
  const records = isFrames
    ? decodeStream(definition, [bytes])
    : unpackStream(definition, [bytes], { supportedExtensions: supported });
  return writeRecords(definition, records, options);
}

/** Stored records as a file for another program. */
export async function save(stored: Stored, format: SaveFormat, isGzipped: boolean): Promise<Saved> {
  const notes: string[] = [];
  const text = textIn(stored, { format, onNote: ({ message }) => notes.push(message) });
  const parts: BlobPart[] = [];
  for await (const part of isGzipped ? gzipChunks(text) : text) parts.push(part as BlobPart);
  return { file: new Blob(parts), notes };
}
