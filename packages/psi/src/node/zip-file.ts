import { basename, dirname } from "node:path";
import { Reader } from "@zip.js/zip.js/lib/zip-core-native.js";
import { PsiError } from "../errors.js";
import type { OpenOptions } from "../limits.js";
import { type Entry, type Storage, withFile } from "../storage/storage.js";
import { readZip } from "../zip/storage.js";
import { folderStorage } from "./folder.js";

/** Reads a zip from disk and keeps nothing open. Node 20's `openAsBlob` wraps sizes at 4 GiB. */
class DiskReader extends Reader<undefined> {
  readonly #folder: Storage;
  readonly #name: string;
  readonly #stamp: string;

  constructor(folder: Storage, name: string, { size, stamp }: Entry) {
    super(undefined);
    this.size = size;
    this.#folder = folder;
    this.#name = name;
    this.#stamp = stamp;
  }

  override async readUint8Array(start: number, length: number): Promise<Uint8Array> {
    const end = Math.min(start + length, this.size);
    const bytes = await withFile(this.#folder.open(this.#name), (file) =>
      file.read(Math.min(start, end), end),
    );
    if ((await this.#folder.stat(this.#name))?.stamp !== this.#stamp) {
      throw new PsiError("conflict", "The zip has changed since it was opened. Open it again.");
    }
    return bytes;
  }
}

/** A read-only storage over the zip at a real path. */
export async function zipFileStorage(path: string, options: OpenOptions): Promise<Storage> {
  const [folder, name] = [folderStorage(dirname(path)), basename(path)];
  const entry = await folder.stat(name);
  if (!entry) throw new PsiError("not-found", "The zip is no longer there.");
  return readZip(new DiskReader(folder, name, entry), options);
}
