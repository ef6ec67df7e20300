import { join } from "../../container/paths.js";
import { chunksOf } from "../../storage/storage.js";
import { ZipFileReader } from "../../zip/file-reader.js";
import { readZip } from "../../zip/storage.js";
import type { Collection } from "../collection.js";
import { coverOf } from "../formats/charx.js";
import { headOf, type SourceFile } from "./file.js";
import { listFiles, wholeOf } from "./listing.js";

/** Whether a file begins as a zip does, with an entry or, if it is empty, with its end. */
export function isZip(head: string): boolean {
  return head.startsWith("PK\x03\x04") || head.startsWith("PK\x05\x06");
}

/** The files of a zip, with the picture that stands in front of it, if one does. */
export async function unzip(zip: SourceFile, collection: Collection): Promise<SourceFile[]> {
  const storage = await readZip(new ZipFileReader(zip.size, zip.open), {
    limits: collection.limits,
  });
  const files = await listFiles(await wholeOf(storage), collection);
  const cover = await coverOf(zip, await headOf(zip));
  return cover ? [...files, cover] : files;
}

/** The files of a zip that is one of several in a source, by their paths from the source's top. */
export async function unzipPart(
  zip: SourceFile,
  isInZip: boolean,
  collection: Collection,
): Promise<SourceFile[]> {
  // A zip around it would inflate it from its start for each step back.
  const copy = isInZip && (await collection.scratch(chunksOf(zip.open)));
  const files = await unzip(copy ? { ...zip, open: () => Promise.resolve(copy) } : zip, collection);
  return files.map((file) => ({ ...file, path: join(zip.path, file.path) }));
}
