import { readPacs, unpackStream } from "@pilpack/compression";
import { gzipChunks, type Note, type WriteOptions, writeRecords } from "@pilpack/convert";
import { decodeStream } from "@pilpack/core";
import { packFrames } from "@pilpack/pac";
import { columnWriterOf } from "./columns.js";
import type { Saved, SaveFormat } from "../contract.js";
import type { Stored } from "../inspect/inspection.js";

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
  const onNote = ({ message }: Note): void => void notes.push(message);
  const content =
    format === "arrow" || format === "parquet"
      ? (await columnWriterOf(format))(pacsIn(stored), { onNote })
      : textIn(stored, { format, onNote });
  const parts: Blob[] = [];
  // Each part is copied at once, since a writer may use its buffer again.
  for await (const part of isGzipped ? gzipChunks(content) : content)
    parts.push(new Blob([part as BlobPart]));
  return { file: new Blob(parts), notes };
}

function pacsIn({ definition, bytes, isFrames, supported }: Stored): ReturnType<typeof readPacs> {
  const pacs = isFrames ? packFrames(definition, bytes) : bytes;
  return readPacs([pacs], { as: definition, supportedExtensions: supported });
}
