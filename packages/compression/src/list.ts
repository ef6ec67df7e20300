import { gunzipStart } from "#gunzip";
import {
  cutShort,
  digestIn,
  isCompressed,
  NO_LIMIT,
  sizesOf,
  storedLength,
  WRAPPER_BYTES,
} from "@pilpack/pac/scan";
import { placeIn, type PacPlace } from "./split.js";

/** A file that can be read from anywhere, such as one on a disk or behind HTTP ranges. */
export interface RangedFile {
  readonly size: number;
  read(start: number, end: number): Promise<Uint8Array> | Uint8Array;
}

/** What the first bytes of a PAC say of it. Nothing has checked them against the rest. */
export interface ListedPac extends PacPlace {
  readonly storedLength: number;
  readonly compressed: boolean;
  readonly count: number;
}

/** Small PACs are listed from one read of this many bytes. */
const WINDOW_BYTES = 1 << 15;
/** Enough of a PAC to hold its digest, even behind the code tables that deflate starts with. */
export const HEAD_BYTES = 512;

/** The digest in those first bytes of a PAC, plain or compressed. */
export function digestAt(head: Uint8Array): string {
  return digestIn(isCompressed(head) ? gunzipStart(head.subarray(WRAPPER_BYTES)) : head);
}

/** A file's PACs in batches, each with its first bytes. It throws where they stop lying end to end. */
export async function* listBatches(
  file: RangedFile,
  offset = 0,
): AsyncGenerator<{ pac: ListedPac; head: Uint8Array }[], void> {
  const { size } = file;
  let index = 0;
  while (offset < size) {
    const start = offset;
    const window = await file.read(start, Math.min(size, start + WINDOW_BYTES));
    const end = window.length < WINDOW_BYTES ? size : start + WINDOW_BYTES - HEAD_BYTES;
    const batch = [];
    try {
      while (offset < end) {
        const head = window.subarray(offset - start, offset - start + HEAD_BYTES);
        const length = storedLength(head, NO_LIMIT);
        if (offset + length > size || head.length === 0) throw cutShort(length, size - offset);
        const compressed = isCompressed(head);
        const { count } = sizesOf(head);
        const pac = { index: index++, offset, storedLength: length, compressed, count };
        batch.push({ pac, head: head.subarray(0, length) });
        offset += length;
      }
    } catch (error) {
      throw placeIn({ index, offset }, error);
    } finally {
      yield batch;
    }
  }
}
