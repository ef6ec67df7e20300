import { byCodePoint, foldName, MANIFEST } from "../container/names.js";
import { parentOf } from "../container/paths.js";
import { decode } from "../container/text.js";
import { enforce } from "../limits.js";
import {
  Manifest,
  ManifestError,
  readManifest,
  type StoredManifest,
} from "../manifest/manifest.js";
import { Seals, type Source } from "../seal/seals.js";
import { bytesOf, listPackFiles, type PackFile, type PackFiles } from "../writing/pack-files.js";
import { withSeals } from "../writing/edit.js";
import { splitAtMarkers } from "./markers.js";

/** A copy of a pack as it is stored, in whatever state git or a sync tool has left it. */
export interface Copy {
  readonly source: Source;
  /** Every file, the manifests too. */
  readonly files: PackFiles;
  readonly links: readonly string[];
  /** The manifest, or our side of it if it holds git's markers. */
  readonly stored: StoredManifest;
  /** The other side of those markers, and what they say came before both. */
  readonly marked: { readonly theirs?: Manifest; readonly ancestor?: PackFile | undefined };
  /** The conflicted copies of the manifest. */
  readonly rivals: readonly StoredManifest[];
}

/** Lists a copy, and reads its manifests. */
export async function readCopy(source: Source): Promise<Copy> {
  const { storage, limits } = source;
  const { files, links } = await listPackFiles(source);
  const path = files.has(MANIFEST)
    ? MANIFEST
    : ([...files.keys()].find((name) => foldName(name) === MANIFEST) ?? MANIFEST);
  const file = files.get(path);
  const parse = async (side: PackFile): Promise<Manifest> => {
    const bytes = await bytesOf(side, limits, path);
    enforce(limits, "manifestBytes", bytes.length, "The manifest");
    const text = decode(bytes);
    if (text === undefined) throw new ManifestError("manifest-unreadable", "It is not UTF-8.");
    return new Manifest(text, limits);
  };
  const split = file && (await splitAtMarkers(file, limits));
  const stored = split
    ? { manifest: await parse(split.ours), path, stamp: file.stamp!, mode: file.mode }
    : await readManifest(storage, path, limits);
  const marked = split ? { theirs: await parse(split.theirs), ancestor: split.ancestor } : {};
  const { conflicts } = await Seals.read({ storage, limits }, stored);
  const rivals = conflicts
    .filter((copy) => parentOf(copy.path) === "")
    .sort((a, b) => byCodePoint(a.path, b.path));
  return { source, files, links, stored, marked, rivals };
}

/** Every manifest of a copy. */
export function manifestsOf({ stored, marked, rivals }: Copy): Manifest[] {
  return [stored.manifest, marked.theirs ?? [], rivals.map(({ manifest }) => manifest)].flat();
}

/** The seals that a copy would have with these added. */
export async function sealsWith(
  { source, stored }: Copy,
  added: readonly string[],
): Promise<Seals> {
  const { storage, limits } = source;
  const seals = await Seals.read(
    { storage, limits },
    { ...stored, manifest: withSeals(stored.manifest, added) },
  );
  await seals.readInnerPacks();
  return seals;
}
