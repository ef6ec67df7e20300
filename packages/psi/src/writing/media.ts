import { sameBytes } from "../container/bytes.js";
import { mediaNameFor, STAGED } from "../container/names.js";
import {
  foldPath,
  join,
  leavesPack,
  namesFolder,
  normalNames,
  normalPath,
  parentOf,
} from "../container/paths.js";
import { PsiError, quote } from "../errors.js";
import { withKey } from "../manifest/edits.js";
import { checkString } from "../options.js";
import { locateMedia, type MediaFolder } from "../seal/media.js";
import { readAll, type StorageWriter } from "../storage/storage.js";
import { checkSectionName, type Edit } from "./edit.js";

/** Stores a picture, and gives its path from the referenced folder. */
export type AddMedia = (name: string, bytes: Uint8Array) => Promise<string>;

/** Refuses a picture that cannot be stored, before anything is made for it. */
export function checkPicture(name: string, bytes: Uint8Array): void {
  checkString(name, "The picture's name");
  checkSectionName(name, [normalPath(name)]);
  if (leavesPack(name) || namesFolder(name)) {
    throw new PsiError("invalid", `${quote(name)} cannot be the name of a picture.`);
  }
  if (!ArrayBuffer.isView(bytes) || bytes.BYTES_PER_ELEMENT !== 1) {
    throw new PsiError("invalid", "A picture is given as a Uint8Array.");
  }
}

/** Makes the media folder and `mediaReference` if they are absent, ready for any number of pictures. */
export async function mediaAdder(edit: Edit): Promise<AddMedia> {
  const writer = edit.writer.parent;
  if (!writer) throw new PsiError("read-only", "Nothing can be stored beside this pack.");
  const folder = await makeMediaFolder(edit, writer);
  const { storage, tree } = folder;
  /** The tree lists a folder only once, so it does not know of these. */
  const added = new Map<string, string>();

  /** The path at which the picture now is, unless something else has that name. */
  const storeAs = async (name: string, bytes: Uint8Array): Promise<string | undefined> => {
    const names = normalNames(name);
    const wanted = join(folder.path, ...names);
    if (folder.isSealed(wanted)) throw new PsiError("sealed", `${quote(name)} is sealed.`);
    const route = await tree.route("", wanted.split("/"));
    if (route.fault || foldPath(route.path) !== foldPath(wanted)) return undefined;
    const path = added.get(foldPath(wanted)) ?? route.path;
    const entry = await storage.stat(path);
    if (!entry) {
      await createWhole(writer, path, bytes);
      added.set(foldPath(wanted), path);
      return path;
    }
    if (entry.kind !== "file" || entry.size !== bytes.length) return undefined;
    if (await edit.seals.isLinkToSealed(path, entry, storage)) return undefined;
    return sameBytes(await readAll(storage.open(path)), bytes) ? path : undefined;
  };

  return async (name, bytes) => {
    checkPicture(name, bytes);
    const path =
      (await storeAs(name, bytes)) ?? (await storeAs(await withHash(name, bytes), bytes));
    if (!path) throw new PsiError("occupied", `${quote(name)} is in use. Choose another name.`);
    return path.slice(folder.path.length + 1);
  };
}

async function makeMediaFolder(edit: Edit, writer: StorageWriter): Promise<MediaFolder> {
  const { manifest, storage } = edit;
  const isNew = manifest.values.mediaReference === undefined;
  const reference = isNew
    ? `../${mediaNameFor(storage.name ?? "pack")}/`
    : (manifest.name("mediaReference") ?? "");
  const folder = await locateMedia(edit.seals, reference);
  if (folder === "sealed") throw new PsiError("sealed", "The media is sealed.");
  if (typeof folder === "string") {
    throw new PsiError(
      "invalid",
      "mediaReference does not lead to a .media folder beside the pack.",
    );
  }
  // Pictures that are there already may be another identity's, and would travel with this one.
  if (isNew && folder.exists && (await folder.tree.list(folder.path)).length > 0) {
    const advice =
      "If it is this pack's, set mediaReference to it; if not, to another .media folder";
    throw new PsiError("occupied", `${quote(reference)} is already in use. ${advice}.`);
  }
  // A pack that is closed to other users gets a media folder that is closed to them too.
  await writer.makeFolder(folder.path, (await storage.stat(""))?.mode);
  await edit.commit(withKey(manifest, "mediaReference", JSON.stringify(reference)));
  return folder;
}

/** `harbour.png` as `harbour-1a2b3c4d5e6f.png`, which is the same each time for the same bytes. */
async function withHash(name: string, bytes: Uint8Array): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", new Uint8Array(bytes)), 0, 6);
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return name.replace(/(\.\w+)?$/, `-${hex}$1`);
}

/** The pack's lock does not cover its media, which two packs may share, so the name is claimed first. */
async function createWhole(writer: StorageWriter, path: string, bytes: Uint8Array): Promise<void> {
  const staged = join(parentOf(path), STAGED + crypto.randomUUID());
  await writer.makeFolder(parentOf(path));
  const made = [staged];
  try {
    await writer.create(staged, [bytes]);
    await writer.create(path, []);
    made.push(path);
    await writer.rename(staged, path);
  } catch (error) {
    for (const each of made) await writer.remove(each).catch(() => undefined);
    throw error;
  }
}
