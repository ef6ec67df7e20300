import { basename, dirname } from "node:path";
import { PsiError } from "../errors.js";
import type { OpenOptions } from "../limits.js";
import type { OpenFile, Storage } from "../storage/storage.js";
import { ZipFileReader } from "../zip/file-reader.js";
import { readZip } from "../zip/storage.js";
import { folderStorage } from "./folder.js";

/** A read-only storage over the zip at a real path. Node 20's `openAsBlob` wraps sizes at 4 GiB. */
export async function zipFileStorage(path: string, options: OpenOptions): Promise<Storage> {
  const [folder, name] = [folderStorage(dirname(path)), basename(path)];
  const entry = await folder.stat(name);
  if (!entry) throw new PsiError("not-found", "The zip is no longer there.");
  const open = async (): Promise<OpenFile> => {
    const file = await folder.open(name);
    const read: OpenFile["read"] = async (start, end) => {
      const bytes = await file.read(start, end);
      if ((await folder.stat(name))?.stamp === entry.stamp) return bytes;
      throw new PsiError("conflict", "The zip has changed since it was opened. Open it again.");
    };
    return { ...file, read };
  };
  return readZip(new ZipFileReader(entry.size, open), options);
}
