import { repeatedIn } from "../collections.js";
import { join } from "../container/paths.js";
import { PsiError } from "../errors.js";
import { folderItem, type Item, MemoryTree } from "./memory-tree.js";
import type { Storage } from "./storage.js";

/** A file with its path, or an empty folder when `file` is absent. It can be posted to a worker. */
export interface PathedFile {
  readonly path: string;
  readonly file?: File;
}

/**
 * A read-only storage over the files of an `<input webkitdirectory>` or of `droppedFiles`. They
 * may be the pack, or a folder that holds one pack and its media. Nothing is read until asked for.
 */
export function browserStorage(files: Iterable<File | PathedFile>): Storage {
  const tree = new MemoryTree();
  const pathed = Array.from(files, (given): PathedFile =>
    "name" in given ? { path: given.webkitRelativePath || given.name, file: given } : given,
  );
  // A browser hands over a link as an ordinary file, so any two of one size may be one.
  const sizes = repeatedIn(pathed.map(({ file }) => file?.size));
  for (const { path, file } of pathed) {
    const sharedId = file?.size && sizes.has(file.size) ? String(file.size) : undefined;
    if (!tree.add(path, file ? fileItem(file, sharedId) : folderItem())) {
      throw new PsiError("invalid", "A file's path is repeated, or is not a plain path.");
    }
  }
  return tree.storage(tree.packFolder());
}

function fileItem(file: File, sharedId: string | undefined): Item {
  const { size } = file;
  const read = async (start: number, end: number): Promise<Uint8Array> =>
    new Uint8Array(await file.slice(start, end).arrayBuffer().catch(unreadable));
  return {
    kind: "file",
    size,
    stamp: "",
    sharedId,
    sharedIdIsGuess: true,
    modified: new Date(file.lastModified),
    open: () => Promise.resolve({ size, read, close: () => Promise.resolve() }),
  };
}

function unreadable(): never {
  throw new PsiError("io", "A file changed or cannot be read. Choose the pack again.");
}

type Dropped = [entry: FileSystemEntry, parent: string];

/** A browser answers all that it is asked for in one task, during which the page is frozen. */
const ENTRIES_AT_ONCE = 100;

/** Lists what was dropped, from the `webkitGetAsEntry()` of each item. No file is read. */
export async function droppedFiles(entries: Iterable<FileSystemEntry>): Promise<PathedFile[]> {
  const found: PathedFile[] = [];
  const waiting = Array.from(entries, (entry): Dropped => [entry, ""]);
  const visit = async ([entry, parent]: Dropped): Promise<void> => {
    const path = join(parent, entry.name);
    if (entry.isFile) {
      const file = new Promise<File>((...done) => (entry as FileSystemFileEntry).file(...done));
      found.push({ path, file: await file.catch(unreadable) });
      return;
    }
    found.push({ path });
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    // Entries come in batches of any size, and an empty one marks the end.
    for (;;) {
      const reading = new Promise<FileSystemEntry[]>((...done) => reader.readEntries(...done));
      const batch = await reading.catch(unreadable);
      if (batch.length === 0) return;
      for (const child of batch) waiting.push([child, path]);
    }
  };
  while (waiting.length > 0) await Promise.all(waiting.splice(0, ENTRIES_AT_ONCE).map(visit));
  return found;
}
