import { concat, sameBytes } from "../container/bytes.js";
import { HISTORY, isCopyStore, isLitter } from "../container/names.js";
import { type PathedChild, Tree } from "../container/tree.js";
import { quote } from "../errors.js";
import { enforce, type Limits } from "../limits.js";
import { LF } from "../messages/lines.js";
import type { MediaFolder } from "../seal/media.js";
import type { Source } from "../seal/seals.js";
import { chunksOf, type Content, type Entry, type Storage } from "../storage/storage.js";
import { changedMeanwhile } from "./edit.js";

// A change to many files is worked out on a map of them, and only then written. This is below the
// gate: the map holds sealed files too.

/** A file as it is, or as it would be after a change. */
export interface PackFile {
  readonly read: () => Content;
  readonly mode?: number | undefined;
  /** Set on a file that is stored. */
  readonly stamp?: string;
}

/** Files by their paths from the top of the pack. That of a picture starts with `../`. */
export type PackFiles = Map<string, PackFile>;

/** A file of a storage, which is opened only when it is read. */
export function storedFile(storage: Storage, path: string, { mode, stamp }: Entry): PackFile {
  return { read: () => chunksOf(() => storage.open(path)), mode, stamp };
}

/** A file that is made in memory. */
export function fileOf(bytes: Uint8Array, mode?: number): PackFile {
  return { read: () => [bytes], mode };
}

/** The files of a pack and of its history, and the paths of its links and other stores of copies. */
export async function listPackFiles({
  storage,
  limits,
}: Source): Promise<{ files: PackFiles; links: string[]; stores: string[] }> {
  const isStore = ({ name, path }: PathedChild): boolean => isCopyStore(name) && path !== HISTORY;
  const found = await new Tree(storage, limits).below("", (folder) => !isStore(folder));
  const own = found.filter((child) => !isStore(child));
  return {
    files: await filesAmong(storage, own, ""),
    links: own.flatMap(({ kind, path }) => (kind === "link" ? path : [])),
    stores: found.filter(isStore).map(({ path }) => path),
  };
}

/** The open pictures of a media folder. */
export async function listPictures(folder: MediaFolder): Promise<PackFiles> {
  return filesAmong(folder.storage, (await folder.contents()).open, "../");
}

/** A stored file that is read several times, and must be the same each time. */
function unchanging(storage: Storage, path: string, entry: Entry): PackFile {
  const file = storedFile(storage, path, entry);
  async function* read(): AsyncGenerator<Uint8Array, void> {
    if ((await storage.stat(path))?.stamp !== entry.stamp) throw changedMeanwhile();
    yield* file.read();
  }
  return { ...file, read };
}

async function filesAmong(
  storage: Storage,
  children: readonly PathedChild[],
  prefix: string,
): Promise<PackFiles> {
  const files: PackFiles = new Map();
  for (const { name, kind, path } of children) {
    const entry = kind === "file" && !isLitter(name) && (await storage.stat(path));
    if (entry) files.set(prefix + path, unchanging(storage, path, entry));
  }
  return files;
}

/** All the bytes of a file, up to the limit on a text. Leave out a `name` that a seal may hide. */
export async function bytesOf(file: PackFile, limits: Limits, name?: string): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of file.read()) {
    enforce(limits, "textBytes", (size += chunk.length), name ? quote(name) : "A file");
    chunks.push(chunk);
  }
  return concat(chunks);
}

/** The lines of a file in batches, each line with its own ending. */
export async function* linesOf(file: PackFile, limits: Limits): AsyncGenerator<Uint8Array[], void> {
  let held: Uint8Array[] = [];
  let heldBytes = 0;
  for await (const chunk of file.read()) {
    const lines: Uint8Array[] = [];
    for (let start = 0; start < chunk.length;) {
      const end = chunk.indexOf(LF, start) + 1;
      const part = chunk.subarray(start, (start = end || chunk.length));
      held.push(part);
      enforce(limits, "lineBytes", (heldBytes += part.length) - (end ? 1 : 0), "A line");
      if (!end) break;
      lines.push(concat(held));
      [held, heldBytes] = [[], 0];
    }
    yield lines;
  }
  if (heldBytes > 0) yield [concat(held)];
}

/** Whether two files hold the same bytes, however each is cut into chunks. */
export async function areAlike(a: PackFile, b: PackFile): Promise<boolean> {
  if (a === b) return true;
  const chunks = (async function* (): AsyncGenerator<Uint8Array, undefined> {
    yield* b.read();
  })();
  let held: Uint8Array | undefined = new Uint8Array();
  try {
    for await (let chunk of a.read()) {
      while (chunk.length > 0) {
        if (held.length === 0 && !(held = (await chunks.next()).value)) return false;
        const length = Math.min(chunk.length, held.length);
        if (!sameBytes(chunk.subarray(0, length), held.subarray(0, length))) return false;
        [chunk, held] = [chunk.subarray(length), held.subarray(length)];
      }
    }
    while (held?.length === 0) held = (await chunks.next()).value;
    return !held;
  } finally {
    await chunks.return(undefined);
  }
}
