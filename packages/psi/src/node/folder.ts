import { type BigIntStats, constants, type Dirent } from "node:fs";
import { lstat, open, readdir, readlink } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { PsiError } from "../errors.js";
import {
  type Entry,
  type EntryKind,
  inTurn,
  type OpenFile,
  type Storage,
  type StorageWriter,
} from "../storage/storage.js";
import { appendToFile, createFile, erase, holdable, makeFolder, move } from "./durable.js";
import { absent, failed } from "./failures.js";
import { acquire, type HeldLock } from "./lock.js";

/** Should a link or a pipe take a file's place after it was judged, it is not followed or waited on. */
const READ_FLAGS = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;

/** A storage over a folder on disk. `openPath` also resolves links and looks for an outer pack. */
export function folderStorage(folder: string): Storage {
  const top = resolve(folder);
  const queue = inTurn();
  return {
    ...readable(top),
    parent: readable(dirname(top)),
    lock: (work) =>
      queue(async () => {
        const lock = await acquire(top);
        try {
          return await work({ ...writerOf(top, lock), parent: writerOf(dirname(top), lock) });
        } finally {
          lock.release();
        }
      }),
  };
}

function readable(top: string): Storage {
  return {
    name: basename(top),
    stat: (path) => lstat(join(top, path), { bigint: true }).then(entryOf, absent),
    async list(path) {
      const children = await readdir(join(top, path), { withFileTypes: true }).catch(failed);
      return children.map((child) => ({ name: child.name, kind: kindOf(child) }));
    },
    readLink: (path) => readlink(join(top, path)).catch(failed),
    open: (path) => openFile(join(top, path)).catch(failed),
  };
}

function kindOf(found: Dirent | BigIntStats): EntryKind {
  if (found.isFile()) return "file";
  if (found.isDirectory()) return "folder";
  return found.isSymbolicLink() ? "link" : "other";
}

function entryOf(stats: BigIntStats): Entry {
  const kind = kindOf(stats);
  return {
    kind,
    size: Number(stats.size),
    stamp: [stats.ino, stats.size, stats.mtimeNs, stats.ctimeNs].join(),
    ...(kind === "file" && linksOf(stats)),
    mode: Number(stats.mode) & 0o777,
    modified: stats.mtime,
  };
}

function linksOf({ size, mtimeNs, nlink, dev, ino }: BigIntStats): Partial<Entry> {
  if (nlink > 1) return { sharedId: [dev, ino].join() };
  // A time in whole seconds was set by an unzipper or a sync tool. Those turn a link into a second
  // file, with the same time as the first.
  const isUnzipped = size > 0 && mtimeNs % 1_000_000_000n === 0n;
  return isUnzipped ? { sharedId: `${size} ${mtimeNs}`, sharedIdIsGuess: true } : {};
}

async function openFile(path: string): Promise<OpenFile> {
  const file = await open(path, READ_FLAGS);
  const { size } = await file.stat().catch(async (error: unknown) => {
    await file.close();
    throw error;
  });
  const read = async (start: number, end: number): Promise<Uint8Array> => {
    const bytes = new Uint8Array(end - start);
    for (let at = 0; at < bytes.length;) {
      const { bytesRead } = await file.read(bytes, at, bytes.length - at, start + at).catch(failed);
      if (bytesRead === 0) throw new PsiError("conflict", "A file shrank while it was read.");
      at += bytesRead;
    }
    return bytes;
  };
  return { size, read, close: () => file.close() };
}

function writerOf(top: string, lock: HeldLock): StorageWriter {
  const change = async (work: () => Promise<void>): Promise<void> => {
    lock.check();
    await work().catch(failed);
  };
  const at = (path: string): string => join(top, path);
  const toMake = (path: string): string => at(holdable(path));
  return {
    makeFolder: (path, mode) => change(() => makeFolder(toMake(path), mode)),
    create: (path, content, mode) => change(() => createFile(toMake(path), content, mode)),
    append: (path, bytes) => change(() => appendToFile(toMake(path), bytes)),
    rename: (from, to) => change(() => move(at(from), toMake(to))),
    checkPath: holdable,
    remove: (path) => change(() => erase(at(path))),
  };
}
