import {
  BlobReader,
  type Entry,
  type Reader,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { repeatedIn } from "../collections.js";
import { foldName, MANIFEST } from "../container/names.js";
import {
  join,
  leavesPack,
  LONGEST_PATH,
  nameOf,
  namesOf,
  normalNames,
  parentOf,
} from "../container/paths.js";
import { decodePlain } from "../container/text.js";
import { Tree } from "../container/tree.js";
import { checkOpenOptions, enforce, type Limits, limitsOf, type OpenOptions } from "../limits.js";
import { ManifestError, readManifest } from "../manifest/manifest.js";
import { folderItem, type Item, MemoryTree } from "../storage/memory-tree.js";
import { type OpenFile, readAll, type Storage } from "../storage/storage.js";
import { asBadZip, badZip, openEntry } from "./entry.js";
import { LINKS_KEPT } from "./mark.js";
import { entryLoader, READER_OPTIONS } from "./small-entry.js";

/**
 * A read-only storage over a zip that holds a pack as its one folder, at its root, or in a folder
 * with its media. Only the list of entries is read now.
 */
export async function zipStorage(zip: Blob, options: OpenOptions = {}): Promise<Storage> {
  checkOpenOptions(options);
  return readZip(new BlobReader(zip), options);
}

/** Like `zipStorage`, for bytes from anywhere. */
export async function readZip(source: Reader<unknown>, options: OpenOptions): Promise<Storage> {
  const limits = limitsOf(options);
  const reader = new ZipReader(source, READER_OPTIONS);
  const files = new MemoryTree();
  const manifests: string[] = [];
  const contents = new Map<ZipItem, string>();
  let keepsLinks = true;
  let entries = 0;
  let bytes = 0;
  let guessedNames = false;
  try {
    enforce(limits, "files", await claimedEntries(reader), "The number of files in the zip");
    for await (const entry of reader.getEntriesGenerator()) {
      enforce(limits, "files", Math.max(++entries, files.count), "The number of files in the zip");
      enforce(limits, "unzippedBytes", (bytes += entry.uncompressedSize), "The unzipped size");
      // Windows PowerShell joins names with backslashes.
      const names = namesOf(entry.filename);
      if (names.length === 0 || names[0] === "__MACOSX") continue;
      if (entry.encrypted) throw badZip("it is encrypted");
      if (entry.filename.length > LONGEST_PATH || entry.filename.includes("\0")) {
        throw badZip("a name in it is not a path");
      }
      const path = join(...names);
      const item = await itemOf(source, entry);
      if (!files.add(path, item)) throw badZip("a name in it is repeated");
      if (item.kind === "file" && item.size > 0) {
        contents.set(item, [item.size, entry.crc32].join());
        keepsLinks &&= entry.extraField?.has(LINKS_KEPT) ?? false;
      }
      if (foldName(nameOf(path)) === MANIFEST) manifests.push(path);
      guessedNames ||= !entry.filenameUTF8 && /[^ -~]/.test(path);
    }
    enforce(limits, "files", files.count, "The number of files in the zip");
  } catch (error) {
    asBadZip(error);
  }
  // Other tools store a hard link, and often a symbolic one, as a second file.
  const repeated = repeatedIn(keepsLinks ? [] : contents.values());
  for (const [item, id] of contents) if (repeated.has(id)) item.sharedId = id;
  if (guessedNames)
    for (const path of manifests) await checkSealedNames(files.storage(""), path, limits);
  return files.storage(files.packFolder());
}

/** Listing is slow, so too many entries are refused before it starts. */
async function claimedEntries(reader: ZipReader<unknown>): Promise<number> {
  let claimed = 0;
  const onprogress = (_done: number, total: number): undefined => void (claimed = total);
  await reader.getEntriesGenerator({ onprogress }).next();
  return claimed;
}

/** Which files may be one is known only once all are listed. */
type ZipItem = Item & { sharedId?: string | undefined };

async function itemOf(zip: Reader<unknown>, entry: Entry): Promise<ZipItem> {
  const mode = entry.unixMode ? (entry.unixMode & 0o777) | 0o600 : undefined;
  if (entry.directory || entry.filename.endsWith("\\")) return { ...folderItem(), mode };
  const size = entry.uncompressedSize;
  const load = entryLoader(zip, entry);
  const open = (): Promise<OpenFile> => load().then(openEntry, asBadZip);
  if (entry.symlink) {
    const target = size <= LONGEST_PATH && decodePlain(await readAll(open()));
    if (!target) throw badZip("a link in it is not a path");
    return { kind: "link", size, stamp: "", target };
  }
  return {
    kind: "file",
    size,
    stamp: "",
    mode,
    modified: entry.lastModDate,
    sharedId: undefined,
    sharedIdIsGuess: true,
    open,
  };
}

/**
 * Windows writes names in a code page that the zip does not name, and zip.js guesses the Western
 * one. If a seal beyond ASCII then finds nothing, its file may be lying open under a garbled name.
 */
async function checkSealedNames(storage: Storage, path: string, limits: Limits): Promise<void> {
  const stored = await readManifest(storage, path, limits).catch((error: unknown) => {
    if (!(error instanceof ManifestError)) throw error;
  });
  const tree = new Tree(storage, limits);
  for (const name of stored?.manifest.sealed ?? []) {
    if (leavesPack(name) || !/[^ -~]/.test(name)) continue;
    if (!(await tree.route(parentOf(path), normalNames(name))).entry) {
      throw badZip("its names are not UTF-8, and a seal would miss. Unzip it where it was made");
    }
  }
}
