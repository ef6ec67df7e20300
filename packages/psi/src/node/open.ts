import { realpath, stat } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { copyPack } from "../copying/copy.js";
import { foldName, isPackName, MANIFEST } from "../container/names.js";
import { isRefusal, PsiError, quote } from "../errors.js";
import { checkOpenOptions, type OpenOptions } from "../limits.js";
import { checkString } from "../options.js";
import { openPack, sourceOf } from "../pack.js";
import { memoryStorage } from "../storage/memory.js";
import type { Storage } from "../storage/storage.js";
import { lockPack } from "../writing/change.js";
import { type EditablePack, editPack } from "../writing/editable-pack.js";
import { type NewPack, newPackFiles } from "../writing/new-pack.js";
import { isHalfChanged } from "../writing/transaction.js";
import { destinationAt } from "./destination.js";
import { absent, failed } from "./failures.js";
import { folderStorage } from "./folder.js";
import { checkOuterSeals } from "./outer-packs.js";

/** Opens the pack at a path: a folder, or a zip, which is read-only. A change to many files that a kill cut short is finished first. */
export async function openPath(path: string, options: OpenOptions = {}): Promise<EditablePack> {
  checkString(path, "The path");
  checkOpenOptions(options);
  const real = await realpath(path).catch(absent);
  if (real === undefined) throw new PsiError("not-found", `There is no pack at ${quote(path)}.`);
  await checkOuterSeals(real, options);
  const storage = await storageAt(real, path, options);
  const pack = editPack(storage, options);
  if (storage.lock && (await isHalfChanged(storage))) {
    // Taking the lock finishes it. A reader who may not write gets the pack as it stands.
    await lockPack(sourceOf(pack), () => Promise.resolve()).catch((error: unknown) => {
      if (!isRefusal(error, "read-only", "denied")) throw error;
    });
  }
  return pack;
}

async function storageAt(real: string, path: string, options: OpenOptions): Promise<Storage> {
  const found = await stat(real).catch(failed);
  if (found.isDirectory()) return folderStorage(real);
  if (!found.isFile() || foldName(basename(real)) === MANIFEST) {
    throw new PsiError("invalid", `${quote(path)} is neither a pack's folder nor a zip.`);
  }
  // Loaded only now, so that work on folders does not wait for zip.js.
  const { zipFileStorage } = await import("./zip-file.js");
  return zipFileStorage(real, options);
}

/** Makes a pack in a folder named `*.psi` that is absent or empty, and opens it. */
export async function createPack(path: string, identity: NewPack): Promise<EditablePack> {
  const destination = destinationAt(path);
  if (!isPackName(basename(resolve(path)))) {
    throw new PsiError(
      "invalid",
      `The name of a pack ends with .psi, and ${quote(path)} does not.`,
    );
  }
  await copyPack(openPack(memoryStorage(newPackFiles(identity))), destination);
  return openPath(path);
}
