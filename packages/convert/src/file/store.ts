import { chunksFrom, type RangedFile } from "@pilpack/compression";

/** Bytes that can be read again, and from anywhere. */
export interface Store extends RangedFile {
  /** Its descriptor, if it is on a disk, through which other threads can read it. */
  readonly fd?: number;
  /** Its bytes from `start` on. A chunk that `isLent` is good only until the next is asked for. */
  chunks(start: number, isLent: boolean): AsyncIterable<Uint8Array>;
  close(): void;
}

/** What a path leads to: a store, or else a stream that can be read once. */
export interface OpenedPath {
  readonly content: Store | (() => AsyncIterable<Uint8Array>);
  /** The same for every path to one regular file. */
  readonly identity: string | undefined;
  readonly size: number;
}

export function storeOf(file: RangedFile): Store {
  return {
    size: file.size,
    read: (start, end) => file.read(start, end),
    chunks: (start) => chunksFrom(file, start),
    close: () => undefined,
  };
}
