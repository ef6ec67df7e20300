/** What stands at a path. `other` is a pipe, socket or device, which is never opened. */
export type EntryKind = "file" | "folder" | "link" | "other";

/** What a storage knows of one path without opening it. */
export interface Entry {
  readonly kind: EntryKind;
  /** Bytes of a file. */
  readonly size: number;
  /** Changes whenever the content does. */
  readonly stamp: string;
  /** Set on a file that may have other names, and the same under each of them. */
  readonly sharedId?: string | undefined;
  /** Set where links cannot be seen. Files with one `sharedId` are then one if their bytes are equal. */
  readonly sharedIdIsGuess?: boolean;
  /** Permission bits, where the storage has them. */
  readonly mode?: number | undefined;
  /** When the content last changed, where the storage knows. */
  readonly modified?: Date | undefined;
}

/** One name in a folder. */
export interface Child {
  readonly name: string;
  readonly kind: EntryKind;
}

/** A file open for reading. */
export interface OpenFile {
  /** Its bytes when it was opened. */
  readonly size: number;
  /** Exactly the bytes from `start` up to `end`. The caller does not change them. */
  read(start: number, end: number): Promise<Uint8Array>;
  close(): Promise<void>;
}

/** The changes that a storage can make. Each is durable once its promise resolves. */
export interface StorageWriter {
  /** Makes a folder and those above it, unless they exist. */
  makeFolder(path: string, mode?: number): Promise<void>;
  /** Makes a file that must not exist yet. */
  create(path: string, content: Content, mode?: number): Promise<void>;
  /** Adds to the end of a file, which is made if absent. */
  append(path: string, bytes: Uint8Array): Promise<void>;
  /** Moves a file, link or folder in one step, over a file if one is there. */
  rename(from: string, to: string): Promise<void>;
  /** Throws if nothing could be made at a path, on a disk that cannot hold every name. */
  checkPath?(path: string): void;
  /** Deletes a file, link or folder, if it is there. */
  remove(path: string): Promise<void>;
  /** The same for the folder that holds the pack. Without it, no media can be added. */
  readonly parent?: StorageWriter | undefined;
}

/** The bytes of a file, in pieces. */
export type Content = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/**
 * Where a pack's files are. Paths are joined by `/` and start at the top of the pack, which is
 * `""`. A storage knows nothing of seals, never follows a link, and keeps paths out of its errors.
 */
export interface Storage {
  /** The name of the pack's folder, if it has one. */
  readonly name: string | undefined;
  /** What stands at a path, or undefined if nothing does. Any other failure is thrown. */
  stat(path: string): Promise<Entry | undefined>;
  /** The names in a folder, in any order. */
  list(path: string): Promise<Child[]>;
  /** The text of a symbolic link. */
  readLink(path: string): Promise<string>;
  open(path: string): Promise<OpenFile>;
  /** The folder that holds the pack, where its media may be. */
  readonly parent?: Storage | undefined;
  /** Runs `work` as the only writer. Absent from a storage that cannot be changed. */
  readonly lock?: (<T>(work: (writer: StorageWriter) => Promise<T>) => Promise<T>) | undefined;
}

/** How much of a file is read at a time when all of it is wanted. */
export const CHUNK_BYTES = 256 * 1024;

/** Lends a file to `use`, and closes it afterwards. */
export async function withFile<File extends Pick<OpenFile, "close">, T>(
  opening: Promise<File>,
  use: (file: File) => Promise<T>,
): Promise<T> {
  const file = await opening;
  try {
    return await use(file);
  } finally {
    await file.close();
  }
}

/** All the bytes of a file. */
export function readAll(opening: Promise<OpenFile>): Promise<Uint8Array> {
  return withFile(opening, (file) => file.read(0, file.size));
}

/** Streams a file, which is opened only when the first chunk is asked for. */
export async function* chunksOf(
  open: () => Promise<OpenFile>,
  from = 0,
): AsyncGenerator<Uint8Array, void> {
  const file = await open();
  try {
    for (let at = from; at < file.size; at += CHUNK_BYTES) {
      yield await file.read(at, Math.min(at + CHUNK_BYTES, file.size));
    }
  } finally {
    await file.close();
  }
}

/** Makes a function that runs each piece of work after those given to it before. */
export function inTurn(): <T>(work: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work, work);
    last = result.catch(() => undefined);
    return result;
  };
}
