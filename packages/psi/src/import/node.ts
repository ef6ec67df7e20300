import { readdir, realpath, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { isLitter, isPackName } from "../container/names.js";
import { PsiError, quote } from "../errors.js";
import { destinationAt } from "../node/destination.js";
import { absent, failed } from "../node/failures.js";
import { folderStorage } from "../node/folder.js";
import { openPath } from "../node/open.js";
import { checkOuterSeals } from "../node/outer-packs.js";
import type { Collection } from "./collection.js";
import { WORKSPACE_FILE } from "./formats/soul.js";
import { type ImportTarget, runImport } from "./import.js";
import type { ImportOptions } from "./options.js";
import type { ImportReport } from "./report.js";
import { diskScratch } from "./source/disk-scratch.js";
import type { SourceFile } from "./source/file.js";
import { listFiles } from "./source/listing.js";

/**
 * Imports the file, folder or zip at a path. If there is no pack at `pack`, one is made there, as a
 * `.psi` folder or a `.zip`. A dry run needs no `pack`.
 */
export async function importPath(
  source: string,
  pack: string | undefined,
  options: ImportOptions = {},
): Promise<ImportReport> {
  const real = await realpath(source).catch(absent);
  if (real === undefined) throw new PsiError("not-found", `There is nothing at ${quote(source)}.`);
  const target = pack === undefined ? pack : await targetAt(pack, options);
  const list = (collection: Collection): Promise<SourceFile[]> =>
    listPath(source, real, collection);
  const { scratch, close } = diskScratch();
  return runImport({ list, scratch }, target, options).finally(close);
}

async function targetAt(path: string, { limits }: ImportOptions): Promise<ImportTarget> {
  const found = await stat(path).catch(absent);
  const isEmpty = found?.isDirectory() && (await readdir(path).catch(failed)).every(isLitter);
  if (found && !isEmpty) return openPath(path, { limits });
  if (!isPackName(basename(resolve(path))) && !/\.zip$/i.test(path)) {
    throw new PsiError(
      "invalid",
      `A new pack's name ends with .psi or .zip, unlike ${quote(path)}.`,
    );
  }
  return destinationAt(path);
}

async function listPath(
  given: string,
  real: string,
  collection: Collection,
): Promise<SourceFile[]> {
  await checkOuterSeals(real, collection.options);
  if (!(await stat(real).catch(failed)).isDirectory()) {
    const file = await fileAt(real);
    if (!file) throw new PsiError("invalid", `${quote(given)} is not a file, a folder or a zip.`);
    return [{ ...file, path: basename(given) }];
  }
  // People keep these few files elsewhere and link to them. Any other link could lead to anything.
  return listFiles(folderStorage(real), collection, async (path) => {
    const target = WORKSPACE_FILE.test(path) && (await realpath(join(real, path)).catch(() => ""));
    if (!target) return undefined;
    await checkOuterSeals(target, collection.options);
    return fileAt(target);
  });
}

async function fileAt(real: string): Promise<SourceFile | undefined> {
  const [folder, path] = [folderStorage(dirname(real)), basename(real)];
  const entry = await folder.stat(path);
  return entry?.kind === "file"
    ? { path, size: entry.size, open: () => folder.open(path) }
    : undefined;
}
