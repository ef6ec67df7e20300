import { remember } from "../collections.js";
import { sameContent } from "../container/bytes.js";
import { isInCopyStore } from "../container/paths.js";
import { isRefusal } from "../errors.js";
import { chunksOf, type Entry, type Storage } from "../storage/storage.js";

/** A file, and what its storage knows of it. */
export interface StoredFile {
  readonly storage: Storage;
  readonly path: string;
  readonly entry: Entry;
}

/** By stamp and path, so that a handle does not read a sealed file again for each call. */
const fingerprints = new WeakMap<Storage, Map<string, number>>();

/**
 * Finds which of some files another name stands for. Where a storage can only guess at links, the
 * bytes decide. They are compared here, below the gate, and only the answer leaves.
 */
export class SameFiles {
  readonly #byId = new Map<string | undefined, StoredFile[]>();
  readonly #byFingerprint = new Map<string, Promise<Map<number | undefined, StoredFile[]>>>();

  /** Stats the files at `paths`. Of several that are the same, the first is the one found. */
  static async among(storage: Storage, paths: readonly string[]): Promise<SameFiles> {
    const files = new SameFiles();
    const entries = await Promise.all(paths.map((path) => storage.stat(path)));
    paths.forEach((path, at) => {
      const entry = entries[at];
      // The history holds the very bytes of an open section that was restored.
      if (!entry || (entry.sharedIdIsGuess && isInCopyStore(path))) return;
      remember(files.#byId, entry.sharedId, () => []).push({ storage, path, entry });
    });
    return files;
  }

  /** The path of the file that this one is, or may be, a link to. */
  async find(file: StoredFile): Promise<string | undefined> {
    const { sharedId, sharedIdIsGuess } = file.entry;
    const alike = sharedId === undefined ? undefined : this.#byId.get(sharedId);
    if (!alike || !sharedIdIsGuess) return alike?.[0]?.path;
    // Avoids comparing each of a hundred files of one size with each of a hundred others.
    const groups = await remember(this.#byFingerprint, sharedId!, () => byFingerprint(alike));
    const fingerprint = await fingerprintOf(file);
    for (const other of groups.get(fingerprint) ?? []) {
      if (fingerprint === undefined) return other.path;
      if (await sameContent(chunksIn(file), chunksIn(other))) return other.path;
    }
    return undefined;
  }
}

function chunksIn({ storage, path }: StoredFile): AsyncGenerator<Uint8Array, void> {
  return chunksOf(() => storage.open(path));
}

async function byFingerprint(files: StoredFile[]): Promise<Map<number | undefined, StoredFile[]>> {
  const groups = new Map<number | undefined, StoredFile[]>();
  for (const file of files) remember(groups, await fingerprintOf(file), () => []).push(file);
  return groups;
}

/** FNV-1a of a file, or undefined if it is closed to this user, as any link to it is too. */
async function fingerprintOf(file: StoredFile): Promise<number | undefined> {
  const known = fingerprints.get(file.storage) ?? new Map<string, number>();
  fingerprints.set(file.storage, known);
  const key = `${file.entry.stamp} ${file.path}`;
  let hash = known.get(key);
  if (hash !== undefined) return hash;
  hash = 0x811c9dc5;
  try {
    for await (const chunk of chunksIn(file)) {
      for (const byte of chunk) hash = Math.imul(hash ^ byte, 0x01000193);
    }
  } catch (error) {
    if (isRefusal(error, "denied")) return undefined;
    throw error;
  }
  known.set(key, hash);
  return hash;
}
