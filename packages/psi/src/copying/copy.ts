import { isGit, isUnfinished } from "../container/names.js";
import { selfAndParents, namesOf, normalNames } from "../container/paths.js";
import { Tree } from "../container/tree.js";
import { PsiError, quote } from "../errors.js";
import { checkOptions } from "../options.js";
import { type Pack, sourceOf } from "../pack.js";
import { followMedia, type MediaStatus } from "../seal/media.js";
import { pathsMeantBy } from "../seal/references.js";
import { Seals, sealsIfKnown } from "../seal/seals.js";
import type { Storage } from "../storage/storage.js";
import type { Destination, FolderCopy } from "./destination.js";
import { withLinksToSealed } from "./hard-links.js";
import { piecesOf } from "./pieces.js";

/** Options of `copyPack` and `verifyCopy`. */
export interface CopyOptions {
  /** Whether the pictures beside the pack go too. Default true: they are part of the identity. */
  readonly media?: boolean;
}

/** What a copy holds, and what stayed behind. */
export interface CopyReport {
  /** The seals whose content is inside the copy. Undefined if the manifest could not be read. */
  readonly sealedInside: string[] | undefined;
  /** The seals that lead out of the pack, by path or by link. What they point to did not travel. */
  readonly sealedByReference: string[];
  /** Whether the media travelled, or why not. Undefined if the pack refers to none. */
  readonly media: "travelled" | "skipped" | Exclude<MediaStatus, "found"> | undefined;
  readonly gitLeftOut: boolean;
}

/** Carries a pack whole, with its sealed sections unread and its unknown files and keys. */
export async function copyPack(
  pack: Pack,
  destination: Destination,
  options: CopyOptions = {},
): Promise<CopyReport> {
  checkOptions(options, { media: "boolean" });
  const source = sourceOf(pack);
  const { storage, limits } = source;
  const name = destination.name ?? storage.name ?? "pack.psi";
  const seals = await sealsIfKnown(source);
  if (seals && name !== storage.name) await checkRenaming(seals, name);

  const travels = ({ name }: { name: string }): boolean =>
    !isUnfinished(name) && (destination.keepsGit || !isGit(name));
  const found = await new Tree(storage, limits).below("", travels);
  const paths = found.filter(travels).map(({ path }) => path);
  const pieces = await withLinksToSealed(await piecesOf(storage, paths), storage, seals);
  const [media, mediaCopy] = await mediaToCopy(seals, options);
  const confirm = async (): Promise<void> => {
    const entries = (seals?: Seals): string => JSON.stringify(seals?.entries);
    if (entries(await sealsIfKnown(source)) !== entries(seals)) {
      throw new PsiError("conflict", "The seals changed while the pack was copied. Try again.");
    }
  };
  const [sealedInside, sealedByReference = []] = seals ? await sortSeals(seals) : [];
  const mode = (await storage.stat(""))?.mode;
  await destination.receive({ pack: { name, mode, pieces }, media: mediaCopy, confirm });

  return {
    sealedInside,
    sealedByReference,
    media,
    gitLeftOut: !destination.keepsGit && found.some(({ name }) => isGit(name)),
  };
}

/** Sorts seals by where they lead: a link can leave the pack, and a reference can come back in. */
async function sortSeals(seals: Seals): Promise<[inside: string[], outside: string[]]> {
  const { name } = seals.source.storage;
  const inside: string[] = [];
  const outside: string[] = [];
  for (const entry of seals.entries) {
    const { path, fault } = await seals.judge(entry);
    if (fault !== "outside") {
      inside.push(entry);
      continue;
    }
    const meant = await Promise.all(pathsMeantBy(path, name).map((each) => seals.judge(each)));
    const found = meant.some((verdict) => verdict.entry);
    const [up, top] = normalNames(path);
    if (found) inside.push(entry);
    // Any other way back in is a guess, so the seal may mean something outside as well.
    if (!found || up !== ".." || top !== name) outside.push(entry);
  }
  return [inside, outside];
}

/** Refuses a new name under which a seal that spells out the old one would miss. */
async function checkRenaming(seals: Seals, name: string): Promise<void> {
  const { storage, limits } = seals.source;
  const renamed = await Seals.read({ storage: renamedTo(name, storage), limits });
  await renamed.readInnerPacks();
  if (seals.paths.some(({ path }) => !renamed.covers(path))) {
    const keep = quote(storage.name ?? "");
    throw new PsiError(
      "invalid",
      `A seal depends on the folder's name, so the copy must be ${keep}.`,
    );
  }
}

function renamedTo(name: string, storage: Storage): Storage {
  return {
    name,
    stat: (path) => storage.stat(path),
    list: (path) => storage.list(path),
    readLink: (path) => storage.readLink(path),
    open: (path) => storage.open(path),
  };
}

async function mediaToCopy(
  seals: Seals | undefined,
  options: CopyOptions,
): Promise<[CopyReport["media"], FolderCopy?]> {
  const reference = seals?.stored.manifest.name("mediaReference");
  if (!seals || reference === undefined) return [undefined];
  if (options.media === false) return ["skipped"];
  const folder = await followMedia(seals, reference);
  if (typeof folder === "string") return [folder];

  const [name = ""] = namesOf(folder.path);
  const above = selfAndParents(folder.path).slice(0, -2).reverse();
  const paths = [...above, ...(await folder.contents()).open.map(({ path }) => path)];
  const pieces = await piecesOf(folder.storage, paths);
  const inside = pieces.map((piece) => ({ ...piece, path: piece.path.slice(name.length + 1) }));
  return ["travelled", { name, mode: (await folder.storage.stat(name))?.mode, pieces: inside }];
}
