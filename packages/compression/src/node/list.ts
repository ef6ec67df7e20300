/// <reference types="node" />
import type { PathLike } from "node:fs";
import { open, type FileHandle } from "node:fs/promises";
import { cutShort, isCompressed, NO_LIMIT, storedLength, u32, u64 } from "@pilpack/pac/scan";
import { SIGNATURE_BYTES } from "../signature.js";
import { placeIn, type PacPlace } from "../split.js";

/** What the first bytes of a PAC say of it. Nothing has checked them against the rest. */
export interface ListedPac extends PacPlace {
  readonly storedLength: number;
  readonly compressed: boolean;
  readonly count: number;
}

/** Small PACs are listed from one read of this many bytes. */
const WINDOW_BYTES = 1 << 16;

/** The PACs of a file, from their headers alone. It throws where they stop lying end to end. */
export async function* listPacs(path: PathLike): AsyncGenerator<ListedPac, void> {
  const file = await open(path);
  try {
    for await (const batch of listOpenFile(file)) yield* batch;
  } finally {
    await file.close();
  }
}

/** The same in batches, of a file that is open. */
export async function* listOpenFile(file: FileHandle): AsyncGenerator<ListedPac[], void> {
  const { size } = await file.stat();
  const buffer = new Uint8Array(WINDOW_BYTES);
  let [index, offset] = [0, 0];
  while (offset < size) {
    const start = offset;
    const { bytesRead } = await file.read(buffer, 0, WINDOW_BYTES, start);
    const end =
      bytesRead < WINDOW_BYTES ? size : Math.min(size, start + WINDOW_BYTES - SIGNATURE_BYTES);
    const batch: ListedPac[] = [];
    try {
      while (offset < end) {
        const head = buffer.subarray(offset - start, bytesRead);
        const length = storedLength(head, NO_LIMIT);
        if (offset + length > size || head.length === 0) throw cutShort(length, size - offset);
        const compressed = isCompressed(head);
        const count = compressed ? u32(head, 12) : u64(head, 24);
        batch.push({ index: index++, offset, storedLength: length, compressed, count });
        offset += length;
      }
    } catch (error) {
      throw placeIn({ index, offset }, error);
    } finally {
      yield batch;
    }
  }
}
