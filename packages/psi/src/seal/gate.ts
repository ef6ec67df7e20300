import {
  byCodePoint,
  foldName,
  isCopyStore,
  isLitter,
  isPackName,
  MANIFEST,
} from "../container/names.js";
import { isWithin, join, leavesPack, nameOf, normalPath, parentOf } from "../container/paths.js";
import { decodePlain, withoutBom } from "../container/text.js";
import type { PathedChild } from "../container/tree.js";
import { PsiError, quote } from "../errors.js";
import { enforce, type Limits } from "../limits.js";
import type { Manifest, StoredManifest } from "../manifest/manifest.js";
import { chunksOf, type OpenFile, withFile } from "../storage/storage.js";
import { followMedia, type Media, mediaOf } from "./media.js";
import { notText, type Place, type PlaceState, refusal } from "./place.js";
import { Seals, type Source, type Verdict } from "./seals.js";

/** A manifest, this pack's or an inner one's, is not served as text: it may count sealed messages. */
function isManifest(path: string): boolean {
  const folder = parentOf(path);
  return foldName(nameOf(path)) === MANIFEST && (folder === "" || isPackName(folder));
}

function placeOf(seals: Seals, name: string, { path, entry, fault, sealed }: Verdict): Place {
  if (sealed) return { name, path: name, state: "sealed", size: 0 };
  const isCopy = seals.conflicts.some((copy) => copy.path === path);
  // A route never ends at a link.
  const kind = isCopy || isManifest(path) ? "manifest" : (entry?.kind as PlaceState | undefined);
  return {
    name,
    path,
    state: fault ?? kind ?? "missing",
    size: entry?.size ?? 0,
    stamp: entry?.stamp,
  };
}

function causeOfWithholding(
  seals: Seals,
  child: PathedChild,
  { entry }: Verdict,
): Place["withheldAs"] {
  const { path, kind } = child;
  if (seals.declares(path)) return undefined;
  if (seals.isLeftover(path)) return "leftover";
  if (kind === "folder" && seals.paths.some(({ through }) => through === path)) return "pack";
  return kind === "file" && entry?.sharedIdIsGuess && !seals.covers(path) ? "copy" : "link";
}

/**
 * The only way from reading code to a pack's files. It is made afresh for each call, keeps the
 * storage to itself, and opens nothing that is sealed.
 */
export class Gate {
  readonly manifest: Manifest;
  readonly limits: Limits;
  /** The name of the pack's folder. */
  readonly folderName: string | undefined;
  /** The entries of `sealed`, in the manifest and in its conflicted copies. */
  readonly sealed: readonly string[];
  readonly #seals: Seals;
  #newest: Seals;

  constructor(seals: Seals) {
    this.#seals = this.#newest = seals;
    this.manifest = seals.stored.manifest;
    this.sealed = seals.entries;
    this.limits = seals.source.limits;
    this.folderName = seals.source.storage.name;
  }

  /** A gate over a pack as it is now. */
  static async over(source: Source): Promise<Gate> {
    return new Gate(await Seals.read(source));
  }

  /** Whether a path inside the pack is sealed by its name alone. */
  isSealedName(name: string): boolean {
    return !leavesPack(name) && this.#seals.covers(normalPath(name));
  }

  /** The manifests of the pack and of the open packs inside it, by their folders. */
  manifests(): Promise<Map<string, Manifest>> {
    return this.#seals.manifests();
  }

  /** Finds a section, however it is spelt. */
  async locate(name: string): Promise<Place> {
    // What is sealed by name is not looked for, so no error can tell what a sealed folder holds.
    const sealed = this.isSealedName(name);
    return placeOf(
      this.#seals,
      name,
      sealed ? { path: name, steps: [], sealed } : await this.#seals.judge(name),
    );
  }

  /** Whether a name is on disk, which the caller asks only of names that the manifest shows. */
  async exists(name: string): Promise<boolean> {
    const { entry, fault } = await this.#seals.judge(name);
    return entry !== undefined || fault !== undefined;
  }

  /** All but the folders below an open folder, in code-point order. Sealed ones are not entered. */
  async walk(start = ""): Promise<Place[]> {
    const seals = this.#seals;
    const places: Place[] = [];
    const entered = new Set([start]);
    const visit = async (folder: string, shown: string): Promise<void> => {
      for (const child of await seals.tree.list(folder)) {
        const { name, kind } = child;
        if (isCopyStore(name)) continue;
        const verdict = await seals.judgeRoute(await seals.tree.route(folder, [name]));
        const place = placeOf(seals, join(shown, name), verdict);
        if (verdict.sealed) {
          places.push({ ...place, withheldAs: causeOfWithholding(seals, child, verdict) });
        } else if (place.state === "folder" && !isLitter(nameOf(place.name))) {
          if (kind === "link") {
            // A link into what is walked anyway would repeat it, perhaps for ever.
            if ([...entered].some((done) => isWithin(place.path, done))) continue;
            entered.add(place.path);
            await seals.readInnerPacks(place.path);
          }
          await visit(place.path, place.name);
        } else if (place.state !== "manifest") places.push(place);
      }
    };
    await seals.readInnerPacks(start);
    await visit(start, start);
    return places.sort((a, b) => byCodePoint(a.name, b.name));
  }

  /** Opens a file that is not sealed. */
  async open(place: Place): Promise<OpenFile> {
    if (place.state !== "file") throw refusal(place);
    const { name, path } = place;
    const named = (error: unknown): never => {
      if (!(error instanceof PsiError)) throw error;
      throw new PsiError(error.code, `${quote(name)}: ${error.message}`);
    };
    let cleared = this.#seals;
    const confirm = async (): Promise<void> => {
      if (cleared !== this.#newest && (await (cleared = this.#newest).judge(path)).sealed) {
        throw refusal({ name, state: "sealed" });
      }
    };
    await confirm();
    const file = await this.#seals.source.storage.open(path).catch(named);
    const read = async (start: number, end: number): Promise<Uint8Array> => {
      const bytes = await file.read(start, end).catch(named);
      // A writer seals before it writes, so a seal over these bytes is on disk by now.
      if (await this.#newest.outdated(path)) this.#newest = await Seals.read(this.#seals.source);
      await confirm();
      return bytes;
    };
    return { size: file.size, read, close: () => file.close() };
  }

  /** Streams a file that is not sealed. */
  chunks(place: Place, from?: number): AsyncGenerator<Uint8Array, void> {
    return chunksOf(() => this.open(place), from);
  }

  /** The text of a file that is not sealed, without a byte-order mark. */
  async text(place: Place): Promise<string> {
    return withoutBom(await this.exactText(place));
  }

  /** Like `text`, with any byte-order mark. */
  async exactText(place: Place): Promise<string> {
    const bytes = await withFile(this.open(place), (file) => {
      enforce(this.limits, "textBytes", file.size, quote(place.name));
      return file.read(0, file.size);
    });
    const text = decodePlain(bytes);
    if (text === undefined) throw notText(place.name);
    return text;
  }

  /** The conflicted copies of manifests that have been met. */
  get conflicts(): readonly StoredManifest[] {
    return this.#seals.conflicts;
  }

  /** Whether any of the media is withheld though no seal names it. */
  async withholdsMedia(): Promise<boolean> {
    const folder = await followMedia(this.#seals);
    if (typeof folder === "string") return false;
    const { linked, leftovers } = await folder.contents();
    return linked.length + leftovers.length > 0;
  }

  /** The pictures beside the pack, if the manifest refers to any. */
  media(): Promise<Media | undefined> {
    return mediaOf(this.#seals);
  }
}
