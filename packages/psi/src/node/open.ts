import { openAsBlob } from "node:fs";
import { realpath, stat } from "node:fs/promises";
import { basename, dirname, relative, resolve, sep } from "node:path";
import { copyPack } from "../carriage/copy.js";
import { foldName, isPackName, MANIFEST } from "../container/names.js";
import { foldPath, isWithin } from "../container/paths.js";
import { PsiError, quote } from "../errors.js";
import { limitsOf, type OpenOptions } from "../limits.js";
import { ManifestError } from "../manifest/manifest.js";
import { openPack } from "../pack.js";
import { Seals } from "../seal/seals.js";
import { memoryStorage } from "../storage/memory.js";
import type { Storage } from "../storage/storage.js";
import { type EditablePack, editPack } from "../writing/editable-pack.js";
import { type NewPack, newPackFiles } from "../writing/new-pack.js";
import { destinationAt } from "./destination.js";
import { absent, failed } from "./failures.js";
import { folderStorage } from "./folder.js";

/** Opens the pack at a path: a folder, or a zip, which is read-only. */
export async function openPath(path: string, options: OpenOptions = {}): Promise<EditablePack> {
  const real = await realpath(path).catch(absent);
  if (real === undefined) throw new PsiError("not-found", `There is no pack at ${quote(path)}.`);
  await checkOuterSeals(real, path, options);
  return editPack(await storageAt(real, path, options), options);
}

async function storageAt(real: string, path: string, options: OpenOptions): Promise<Storage> {
  const found = await stat(real).catch(failed);
  if (found.isDirectory()) return folderStorage(real);
  if (!found.isFile() || foldName(basename(real)) === MANIFEST) {
    throw new PsiError("invalid", `${quote(path)} is neither a pack's folder nor a zip.`);
  }
  const { zipStorage } = await import("../zip/storage.js");
  return zipStorage(await openAsBlob(real), options);
}

/** A pack inside another cannot be opened by itself if the outer one seals any of it. */
async function checkOuterSeals(real: string, path: string, options: OpenOptions): Promise<void> {
  for (let outer = dirname(real); outer !== dirname(outer); outer = dirname(outer)) {
    if (!isPackName(basename(outer))) continue;
    const inner = relative(outer, real).replaceAll(sep, "/");
    const source = { storage: folderStorage(outer), limits: limitsOf(options) };
    const sealed = await Seals.read(source).then(
      async (seals) =>
        (await seals.judge(inner)).sealed ||
        seals.paths.some(
          (seal) =>
            !isWithin(seal.through, inner) && isWithin(foldPath(seal.path), foldPath(inner)),
        ),
      (error: unknown) => {
        if (!(error instanceof ManifestError)) throw error;
        return error.fault !== "manifest-missing";
      },
    );
    if (sealed) {
      throw new PsiError(
        "sealed",
        `${quote(path)} is under the seals of ${quote(outer)}. Open that.`,
      );
    }
  }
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
