import { remember } from "../collections.js";
import { foldName, isCopyStore, isGit, isPackName, MANIFEST } from "../container/names.js";
import {
  foldPath,
  isInCopyStore,
  isWithin,
  join,
  leavesPack,
  nameOf,
  normalNames,
  parentOf,
  selfAndParents,
} from "../container/paths.js";
import { type PathedChild, type Route, Tree } from "../container/tree.js";
import { isRefusal } from "../errors.js";
import type { Limits } from "../limits.js";
import { readConflicts } from "../manifest/conflicts.js";
import {
  type Manifest,
  ManifestError,
  readManifest,
  type StoredManifest,
} from "../manifest/manifest.js";
import type { Entry, Storage } from "../storage/storage.js";
import { originalsOf } from "./leftovers.js";
import { type Move, readUnsettledMoves } from "./moves.js";
import { pathsMeantBy } from "./references.js";
import { SameFiles } from "./same-file.js";
import { foldedNames, SealSet } from "./seal-set.js";

/** A storage and how to read it: all that a pack handle holds. */
export interface Source {
  readonly storage: Storage;
  readonly limits: Limits;
  /** The manifest last read, which spares parsing the same text again. */
  known?: Manifest;
  /** The moves that have been read, by the paths of their notes, which never change. */
  moves?: Map<string, Move>;
}

/** A route, and whether a seal lies anywhere on it. */
export interface Verdict extends Route {
  readonly sealed: boolean;
}

/** A seal that keeps growing through links is given up at this many names. */
const DEEPEST = 64;

/**
 * Decides what is sealed at one moment, from names, links and manifests. It opens another file only
 * to tell whether it was a link, and lists only the top of the pack, sealed folders and the folders
 * that it is asked about.
 */
export class Seals {
  readonly source: Source;
  readonly tree: Tree;
  readonly stored: StoredManifest;
  /** Every sealed path, with the link or inner manifest that it is sealed through, if any. */
  readonly paths: { readonly path: string; readonly through: string }[] = [];
  /** The seals that point out of the pack. */
  readonly references = new Set<string>();
  /** The conflicted copies of the manifest, and of those of the inner packs read so far. */
  readonly conflicts: StoredManifest[] = [];
  /** What no manifest seals, though one seals the name that it was moved from. */
  readonly followed: string[] = [];
  readonly #all = new SealSet();
  /** What manifests seal, without what that seals in turn. */
  readonly #declared = new SealSet();
  readonly #innerPacks = new Map<string, Promise<StoredManifest | undefined>>();
  readonly #linksAndFolders = new Map<string, Promise<Map<string, PathedChild[]>>>();
  readonly #searched = new Set<string>();
  /** The sealed files: under false for true links, and under true for guessed ones. */
  readonly #sealedFiles = new Map<boolean, Promise<SameFiles>>();

  private constructor(source: Source, tree: Tree, stored: StoredManifest) {
    this.source = source;
    this.tree = tree;
    this.stored = stored;
  }

  /** Reads the seals as they are now, or as they would be under `proposed`. */
  static async read(source: Source, proposed?: StoredManifest): Promise<Seals> {
    const { storage, limits } = source;
    const tree = new Tree(storage, limits);
    const top = await tree.list("");
    const [name = MANIFEST, another] = top.some((child) => child.name === MANIFEST)
      ? []
      : await tree.spellings("", MANIFEST);
    if (another) throw new ManifestError("manifest-unreadable", "There are two, spelt apart.");
    const stored = proposed ?? (await readManifest(storage, name, limits, source.known));
    source.known = stored.manifest;

    const seals = new Seals(source, tree, stored);
    await seals.#readPack("", stored.manifest);
    if (!proposed) await seals.followMoves();
    // An inner pack can seal a file outside itself, so those in plain sight are read at once.
    const folders = top.filter((child) => child.kind === "folder").map((child) => child.name);
    for (const path of [...folders, ...stored.manifest.names("sectionInventory")]) {
      if (/\.psi\/?$/i.test(path)) await seals.judge(`${path}/${MANIFEST}`);
    }
    return seals;
  }

  /** The entries of `sealed`, in the manifest and then in its conflicted copies, and where they were moved. */
  get entries(): string[] {
    const own = [this.stored, ...this.conflicts.filter(({ path }) => parentOf(path) === "")];
    return [...new Set([...own.flatMap(({ manifest }) => manifest.sealed), ...this.followed])];
  }

  /** Seals the new names of what another machine sealed before it knew of their moves. */
  async followMoves(): Promise<void> {
    for (const [, move] of await this.unsettledMoves()) {
      for (const path of this.sealedAcross(move)) {
        if (this.declares(path)) continue;
        this.followed.push(path);
        this.#declared.add(path);
        await this.add(path);
      }
    }
  }

  unsettledMoves(): Promise<[note: string, Move][]> {
    const { source, tree } = this;
    return readUnsettledMoves(source.storage, tree, (source.moves ??= new Map<string, Move>()));
  }

  /** The new names of what is sealed at or below the old name of a move. */
  sealedAcross({ from, to }: Move): string[] {
    if (this.declares(from)) return [to];
    const old = foldPath(from);
    return this.entries
      .map(foldPath)
      .flatMap((seal) => (isWithin(seal, old) ? to + seal.slice(old.length) : []));
  }

  /** Whether a manifest seals a path or a folder above it, and not only its original or a link. */
  declares(path: string): boolean {
    return this.#declared.covers(path, "by-name");
  }

  /** Whether a path is sealed only because it is named like a leftover of a sealed one. */
  isLeftover(path: string): boolean {
    return this.#all.covers(path) && !this.#all.covers(path, "by-name");
  }

  /** Whether a path is sealed by its name, as far as the inner packs read so far tell. */
  covers(path: string): boolean {
    return isInCopyStore(path) || this.#all.covers(path);
  }

  /** Follows a path as a caller or a manifest wrote it, and says whether it is sealed. */
  async judge(request: string): Promise<Verdict> {
    const route: Route = leavesPack(request)
      ? { path: request, steps: [], fault: "outside" }
      : await this.tree.route("", normalNames(request));
    return this.judgeRoute(route);
  }

  /** Says whether a seal lies on a route. */
  async judgeRoute(route: Route): Promise<Verdict> {
    const { path, steps, entry, fault } = route;
    for (const step of steps) await this.#readInnerPack(parentOf(step));
    if (entry?.kind === "folder") await this.#readInnerPack(path);
    const ends = fault === "outside" ? pathsMeantBy(path, this.source.storage.name) : [path];
    const sealed =
      [...new Set([...steps, ...ends])].some((step) => this.covers(step)) ||
      (fault === "outside" && this.references.has(path)) ||
      (await this.isLinkToSealed(path, entry));
    return { ...route, sealed };
  }

  /** Reads every inner pack below a folder, so that all their seals are known. */
  async readInnerPacks(folder = ""): Promise<void> {
    await this.tree.below(folder, async ({ path }) => {
      await this.#readInnerPack(path);
      return !this.covers(path);
    });
  }

  /** The manifests of the pack and of the open packs inside it, by their folders. */
  async manifests(): Promise<Map<string, Manifest>> {
    await this.readInnerPacks();
    const found = new Map([["", this.stored.manifest]]);
    for (const [folder, reading] of this.#innerPacks) {
      const stored = await reading;
      if (stored) found.set(folder, stored.manifest);
    }
    return found;
  }

  /** Whether a file, of the pack or of the storage around it, is a sealed one under another name. */
  async isLinkToSealed(
    path: string,
    entry: Entry | undefined,
    storage = this.source.storage,
  ): Promise<boolean> {
    if (entry?.sharedId === undefined) return false;
    const isGuess = entry.sharedIdIsGuess ?? false;
    const sealed = await remember(this.#sealedFiles, isGuess, () => this.#findSealed(isGuess));
    return (await sealed.find({ storage, path, entry })) !== undefined;
  }

  async #findSealed(isGuess: boolean): Promise<SameFiles> {
    const { storage } = this.source;
    // On a disk every unzipped file is a guess, and must not cost a walk of the pack. A storage
    // that cannot be changed has its names at hand.
    if (!isGuess || !storage.lock) await this.readInnerPacks();
    const found = isGuess
      ? await this.tree.below("", ({ name, path }) => !isCopyStore(name) && this.#all.reaches(path))
      : await this.everyFile();
    const sealed = found.filter(({ kind, path }) => kind === "file" && this.covers(path));
    return SameFiles.among(
      storage,
      sealed.map(({ path }) => path),
    );
  }

  /** Every file of the pack, sealed or not, apart from those of git. */
  async everyFile(): Promise<PathedChild[]> {
    const all = await this.tree.below("", ({ name }) => !isGit(name));
    return all.filter(({ kind }) => kind === "file");
  }

  /** Whether a manifest that rules over a path has changed since it was read. */
  async outdated(path: string): Promise<boolean> {
    for (const folder of selfAndParents(parentOf(path))) {
      const stored = folder ? await this.#innerPacks.get(folder) : this.stored;
      if (stored && (await this.source.storage.stat(stored.path))?.stamp !== stored.stamp) {
        return true;
      }
    }
    return false;
  }

  /** Seals a path, and the target of each link that bears a sealed name. */
  async add(path: string, through = ""): Promise<void> {
    this.paths.push({ path, through });
    const names = foldedNames(path);
    if (!this.#all.add(path)) return;
    this.#sealedFiles.delete(true);
    if (names.length <= DEEPEST) await this.#sealLinkTargets("", names);
  }

  /** Takes in the seals of a pack's manifest, and of its conflicted copies. */
  async #readPack(folder: string, manifest: Manifest): Promise<void> {
    const { storage, limits } = this.source;
    const copies = await readConflicts(storage, await this.tree.list(folder), limits);
    this.conflicts.push(...copies);
    await this.#declare(folder, manifest);
    for (const copy of copies) await this.#declare(folder, copy.manifest);
  }

  async #declare(folder: string, manifest: Manifest): Promise<void> {
    const { name } = this.source.storage;
    for (const entry of manifest.sealed) {
      const meant = pathsMeantBy(entry, folder ? nameOf(folder) : name);
      const paths = meant.map((path) => join(folder, path));
      if (leavesPack(entry)) {
        const fromTop = folder && entry.startsWith(".") ? join(folder, entry) : entry;
        if (leavesPack(fromTop)) this.references.add(fromTop);
        if (folder) paths.push(...pathsMeantBy(fromTop, name));
      }
      for (const path of paths) {
        this.#declared.add(path);
        await this.add(path, folder);
      }
    }
  }

  /** Finds what stands on disk under a sealed path, in any spelling, and follows its links. */
  async #sealLinkTargets(folder: string, [name, ...rest]: readonly string[]): Promise<void> {
    if (name === undefined) {
      if (this.#searched.has(folder)) return;
      this.#searched.add(folder);
    }
    const byName = await remember(this.#linksAndFolders, folder, () =>
      this.#linksAndFoldersOf(folder),
    );
    for (const child of byName.get(name ?? "/") ?? []) {
      if (child.kind === "folder") {
        await this.#sealLinkTargets(child.path, rest);
        continue;
      }
      const { path, fault } = await this.tree.route(folder, [child.name]);
      const target = join(path, ...rest);
      if (fault === "outside") this.references.add(target);
      const targets =
        fault === "outside" ? pathsMeantBy(target, this.source.storage.name) : [target];
      if (fault !== "broken-link") for (const each of targets) await this.add(each, child.path);
    }
  }

  /** A folder's links and subfolders, under each name that would seal them, and all under "/". */
  async #linksAndFoldersOf(folder: string): Promise<Map<string, PathedChild[]>> {
    const children = await this.tree.list(folder).catch((error: unknown) => {
      // Its owner may well have closed a sealed folder to this user.
      if (isRefusal(error, "denied")) return [];
      throw error;
    });
    const byName = new Map<string, PathedChild[]>();
    for (const child of children) {
      if (child.kind !== "link" && (child.kind !== "folder" || isCopyStore(child.name))) continue;
      for (const name of [...originalsOf(foldName(child.name)), "/"]) {
        remember(byName, name, () => []).push(child);
      }
    }
    return byName;
  }

  /** Takes in the seals of a folder that is itself a pack. If they are unclear, all of it is sealed. */
  async #readInnerPack(folder: string): Promise<void> {
    if (folder === "") return;
    await remember(this.#innerPacks, folder, async () => {
      const { storage, limits } = this.source;
      const path = join(folder, MANIFEST);
      if (this.covers(folder)) return undefined;
      if (!isPackName(folder) && !(await storage.stat(path))) return undefined;
      try {
        if (!this.covers(path)) {
          const stored = await readManifest(storage, path, limits);
          await this.#readPack(folder, stored.manifest);
          return stored;
        }
      } catch (error) {
        if (!(error instanceof ManifestError)) throw error;
      }
      await this.add(folder, folder);
      return undefined;
    });
  }
}

/** All the seals of a pack, or undefined if its manifest is broken. A folder without one is no pack. */
export async function sealsIfKnown(source: Source): Promise<Seals | undefined> {
  try {
    const seals = await Seals.read(source);
    await seals.readInnerPacks();
    return seals;
  } catch (error) {
    if (!(error instanceof ManifestError) || error.fault === "manifest-missing") throw error;
    return undefined;
  }
}

/** Makes each of two packs keep the seals of both, for a comparison. */
export async function uniteSeals(...sides: [Seals, Seals]): Promise<void> {
  for (const seals of sides) await seals.readInnerPacks();
  const paths = sides.flatMap((seals) => seals.paths);
  for (const seals of sides) for (const { path } of paths) await seals.add(path);
}
