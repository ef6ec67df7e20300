/// <reference types="node" />
import type { PathLike } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import type { Definition } from "@pilpack/core";
import { findLast } from "../last.js";
import { type ListedPac, listBatches, type RangedFile } from "../list.js";
import type { PacPlace } from "../split.js";

/** A file that is open, at the size that it has now. */
export async function rangesOf(file: FileHandle): Promise<RangedFile> {
  async function read(start: number, end: number): Promise<Uint8Array> {
    const { buffer, bytesRead } = await file.read(
      new Uint8Array(end - start),
      0,
      end - start,
      start,
    );
    return buffer.subarray(0, bytesRead);
  }
  return { size: (await file.stat()).size, read };
}

/** The PACs of a file, from their headers alone. It throws where they stop lying end to end. */
export async function* listPacs(path: PathLike): AsyncGenerator<ListedPac, void> {
  const file = await open(path);
  try {
    for await (const batch of listBatches(await rangesOf(file))) yield* batch.map(({ pac }) => pac);
  } finally {
    await file.close();
  }
}

/**
 * The latest PAC from which a reader that holds `definitions` can read a file's last `count`
 * records. A file that is damaged on the way there must be read from its start.
 */
export async function seekLast(
  path: PathLike,
  count: number,
  definitions: readonly Definition<unknown, never>[] = [],
): Promise<PacPlace> {
  const file = await open(path);
  try {
    return await findLast(await rangesOf(file), count, definitions);
  } finally {
    await file.close();
  }
}
