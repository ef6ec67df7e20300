import { basename, resolve } from "node:path";
import { isPackName } from "../container/names.js";
import { encode } from "../container/text.js";
import type { Destination, PackCopy } from "../copying/destination.js";
import { PsiError, quote } from "../errors.js";
import { createFile } from "./durable.js";
import { failed } from "./failures.js";
import { receiveFile, receiveZip } from "./new-file.js";
import { receiveFolder } from "./new-folder.js";
import { outerPacks } from "./outer-packs.js";

/**
 * A zip if the path ends with `.zip`, and otherwise the folder that the pack is to be. It must be
 * absent or an empty folder. Everything is written beside it first, and then renamed.
 */
export function destinationAt(path: string): Destination {
  const home = resolve(path);
  const zipped = /\.zip$/i.test(home);
  const stem = basename(home).replace(/\.zip$/i, "");
  const receive = async (copy: PackCopy): Promise<void> => {
    await checkOutsidePacks(home);
    if (home === process.cwd()) {
      // The rename would leave this process, and its shell, in a folder that no longer exists.
      throw new PsiError("occupied", "The working folder cannot become the pack. Name one in it.");
    }
    await (zipped ? receiveZip(home, copy) : receiveFolder(home, copy)).catch(failed);
  };
  return { name: !zipped || isPackName(stem) ? stem : undefined, keepsGit: !zipped, receive };
}

async function checkOutsidePacks(home: string): Promise<void> {
  const [outer] = await outerPacks(home);
  if (outer) throw new PsiError("invalid", `Nothing is put inside the pack ${quote(outer)}.`);
}

/** Writes a text, such as a Modelfile, to a file that must be absent. It appears whole or not at all. */
export async function createTextFile(path: string, text: string): Promise<void> {
  const home = resolve(path);
  await checkOutsidePacks(home);
  await receiveFile(home, (staged) => createFile(staged, [encode(text)])).catch(failed);
}
