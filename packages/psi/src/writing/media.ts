import { mapOverlapping } from "../collections.js";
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
import { checkNewName, checkSectionName, type Edit } from "./edit.js";

/** Refuses a picture that cannot be stored, before anything is made for it. */
export function checkPicture(name: string, bytes: Uint8Array): void {
  checkString(name, "The picture's name");
  checkSectionName(name, [normalPath(name)]);
  if (leavesPack(name) || namesFolder(name)) {
    throw new PsiError("invalid", `${quote(name)} cannot be the name of a picture.`);
  }
  normalNames(name).forEach(checkNewName);
  if (!ArrayBuffer.isView(bytes) || bytes.BYTES_PER_ELEMENT !== 1) {
    throw new PsiError("invalid", "A picture is given as a Uint8Array.");
  }
}

/** Pictures on their way into the media folder. */
export interface NewPictures {
  /** Writes a picture where no reader looks, and gives the name that it will have. */
  stage(name: string, bytes: Uint8Array): Promise<string>;
  /** Gives all of them their names. */
  place(): Promise<void>;
}

/**
 * Makes the media folder and `mediaReference` if they are absent, and lets `work` add pictures.
 * If it fails, they are taken out again.
 */
export async function withNewPictures<T>(
  edit: Edit,
  work: (pictures: NewPictures) => Promise<T>,
): Promise<T> {
  const writer = edit.writer.parent;
  if (!writer) throw new PsiError("read-only", "Nothing can be stored beside this pack.");
  const folder = await makeMediaFolder(edit, writer);
  // Two packs may share their media, so each clears away only what its own killed writer left.
  const aside = join(folder.path, STAGED + (edit.storage.name ?? ""));
  if (await folder.storage.stat(aside)) await writer.remove(aside);
  const staged: { from: string; to: string }[] = [];
  const placed: string[] = [];

  const stage: NewPictures["stage"] = async (name, bytes) => {
    checkPicture(name, bytes);
    const spot =
      (await spotFor(edit, folder, name, bytes)) ??
      (await spotFor(edit, folder, await withHash(name, bytes), bytes));
    if (!spot) throw new PsiError("occupied", `${quote(name)} is in use. Choose another name.`);
    if (!spot.isStored) {
      const from = join(aside, String(staged.length));
      await writer.makeFolder(aside);
      await writer.create(from, [bytes]);
      staged.push({ from, to: spot.path });
    }
    return spot.path.slice(folder.path.length + 1);
  };
  const place: NewPictures["place"] = async () => {
    await mapOverlapping(staged, async ({ from, to }) => {
      await writer.makeFolder(parentOf(to));
      // The pack's lock does not cover its media, so the name is claimed first.
      await writer.create(to, []);
      placed.push(to);
      await writer.rename(from, to);
    });
  };
  try {
    return await work({ stage, place });
  } catch (error) {
    for (const path of placed) await writer.remove(path).catch(() => undefined);
    throw error;
  } finally {
    await writer.remove(aside).catch(() => undefined);
  }
}

/** The path for a picture under a name, and whether it is there already. None if the name is taken. */
async function spotFor(
  { seals }: Edit,
  folder: MediaFolder,
  name: string,
  bytes: Uint8Array,
): Promise<{ path: string; isStored: boolean } | undefined> {
  const { storage, tree } = folder;
  const wanted = join(folder.path, normalPath(name));
  if (folder.isSealed(wanted)) throw new PsiError("sealed", `${quote(name)} is sealed.`);
  const { path, fault } = await tree.route("", wanted.split("/"));
  if (fault || foldPath(path) !== foldPath(wanted)) return undefined;
  const entry = await storage.stat(path);
  if (!entry) return { path, isStored: false };
  if (entry.kind !== "file" || entry.size !== bytes.length) return undefined;
  if (await seals.isLinkToSealed(path, entry, storage)) return undefined;
  return sameBytes(await readAll(storage.open(path)), bytes) ? { path, isStored: true } : undefined;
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
  if (isNew && folder.exists && (await folder.tree.list(folder.path)).length > 0)
    throw mediaInUse(reference);
  // A pack that is closed to other users gets a media folder that is closed to them too.
  await writer.makeFolder(folder.path, (await storage.stat(""))?.mode);
  await edit.commit(withKey(manifest, "mediaReference", JSON.stringify(reference)));
  return folder;
}

/** The refusal to take over a media folder that already holds something. */
export function mediaInUse(reference: string): PsiError {
  const advice = "If it is this pack's, set mediaReference to it; if not, to another .media folder";
  return new PsiError("occupied", `${quote(reference)} is already in use. ${advice}.`);
}

/** `harbour.png` as `harbour-1a2b3c4d5e6f.png`, which is the same each time for the same bytes. */
async function withHash(name: string, bytes: Uint8Array): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new Uint8Array(bytes));
  const hex = (new DataView(digest).getBigUint64(0) >> 16n).toString(16).padStart(12, "0");
  return name.replace(/(\.\w+)?$/, `-${hex}$1`);
}
