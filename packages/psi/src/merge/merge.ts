import { byCodePoint, HISTORY } from "../container/names.js";
import { foldPath, isWithin, parentOf, selfAndParents } from "../container/paths.js";
import { encode } from "../container/text.js";
import { PsiError, quote } from "../errors.js";
import { checkForgettable } from "../forget/redaction.js";
import { enforce } from "../limits.js";
import { withKey } from "../manifest/edits.js";
import type { Manifest } from "../manifest/manifest.js";
import { checkOptions } from "../options.js";
import { type Pack, sourceOf } from "../pack.js";
import type { Source } from "../seal/seals.js";
import type { StorageWriter } from "../storage/storage.js";
import { lockPack } from "../writing/change.js";
import { withSeals } from "../writing/edit.js";
import { folderFor } from "../writing/history.js";
import { addMoveNote } from "../writing/moves.js";
import { fileOf, type PackFile, type PackFiles } from "../writing/pack-files.js";
import { changeAll, changesBetween, type FileChange } from "../writing/transaction.js";
import { type Choice, type Clash, ClashError, Clashes } from "./clashes.js";
import { type Copy, manifestsOf, readCopy, sealsWith } from "./copies.js";
import { markClean } from "./forgetting.js";
import { checkOneName, checkOnePast } from "./identity.js";
import { movesBetween, withSameNames } from "./names.js";
import { mergePictures } from "./pictures.js";
import { countMessagesIn } from "./records.js";
import { declaredSeals, indirectSeals } from "./seals.js";
import { settle } from "./settle.js";
import type { Merging, Side } from "./sides.js";
import { unite } from "./unite.js";

/** Options of `mergePacks`. */
export interface MergeOptions {
  /**
   * What stands where both sides changed something open: one choice for all, or one for each section,
   * where `*` is every other. Default: none, so that the merge is refused with a `ClashError`.
   */
  readonly prefer?: Choice | Readonly<Record<string, Choice>> | undefined;
  /**
   * The texts that either side has forgotten, for a merge that was refused because it could not find
   * them. They are taken out of both sides. An empty list says that neither holds one.
   */
  readonly forgotten?: readonly string[] | undefined;
  /** Only reports what would change. Default false. */
  readonly dryRun?: boolean | undefined;
}

/** What a merge did to the pack. It is the same whatever happened to anything sealed. */
export interface MergeReport {
  /** The open files that changed. A sync tool's copy that was merged is `removed`. */
  readonly sections: { readonly name: string; readonly change: "added" | "changed" | "removed" }[];
  /** How many messages came, unless they are sealed. */
  readonly messages: number;
  /** The pictures that came, by their names in the media folder. */
  readonly pictures: string[];
  /** The clashes that `prefer` decided. What was not chosen is in the history. */
  readonly clashes: Clash[];
  /** The seals. What they cover was merged blind. */
  readonly sealed: string[];
  /** Open links, what lies behind them, and pictures with nowhere to go. */
  readonly leftOut: string[];
}

/**
 * Brings another copy of the same life into a pack, whole or not at all. With no other, it resolves
 * what git's conflict markers and a sync tool's copies have left there. The other is never changed.
 */
export async function mergePacks(
  pack: Pack,
  other?: Pack,
  options: MergeOptions = {},
): Promise<MergeReport> {
  checkOptions(options, {
    prefer: typeof (Object(options) as MergeOptions).prefer === "string" ? "string" : "object",
    forgotten: "names",
    dryRun: "boolean",
  });
  options.forgotten?.forEach(checkForgettable);
  const answers: Answers = {
    clashes: new Clashes(options.prefer),
    named: options.forgotten && new Map(options.forgotten.map((text) => [text, false])),
  };
  const source = sourceOf(pack);
  const theirs = other === undefined ? other : sourceOf(other);
  if (options.dryRun) return run(source, theirs, answers);
  return lockPack(source, (writer) => run(source, theirs, answers, writer));
}

/** What the keeper has said beforehand. */
type Answers = Pick<Merging, "clashes" | "named">;

async function run(
  source: Source,
  from: Source | undefined,
  { clashes, named }: Answers,
  writer?: StorageWriter,
): Promise<MergeReport> {
  const ours = await readCopy(source);
  const theirs = from && (await readCopy(from).catch(aboutTheOther));
  const copies = theirs ? [ours, theirs] : [ours];
  checkOneName(copies.flatMap(manifestsOf));
  const moves = theirs && (await movesBetween([ours.files, theirs.files], source.limits));
  const pinned = await indirectSeals(copies, moves?.due);
  const allSeals = [...declaredSeals(copies), ...pinned];
  const seals = await sealsWith(ours, allSeals);
  await folderFor(seals, "");
  const merging: Merging = {
    limits: source.limits,
    seals,
    clashes,
    named,
    dropped: [],
    made: new Set(),
    gained: 0,
  };

  let merged = await settle(ours, merging);
  const leftOut = theirs?.links.filter((path) => !ours.links.includes(path)) ?? [];
  if (theirs && moves) {
    const { gained } = merging;
    const sides = withSameNames([merged, await settle(theirs, merging)], moves);
    merging.gained = gained;
    leftOut.push(...takeBehindLinks(sides[1].files, ours.links));
    merged = await unite({ sides, hasOneHistory: false }, merging);
    await checkOnePast(sides, merging);
    for (const move of moves.fresh) addMoveNote(merged.files, move);
  }
  // After a slip of the pen, the text that was meant would come back.
  const unfound = [...(named?.values() ?? [])].indexOf(false);
  if (unfound >= 0) {
    const message = `Neither side holds forgotten text ${unfound + 1}. Correct it, or leave it out.`;
    throw new PsiError("not-found", message);
  }
  if (clashes.open.length > 0) throw new ClashError(clashes.open);
  await markClean(merged.files, merging);

  const pictures = await mergePictures(
    merged,
    theirs && (await sealsWith(theirs, allSeals)),
    merging,
  );
  const before = new Map([...ours.files, ...pictures.before]);
  const after = new Map([...merged.files, ...pictures.after]);
  checkRoom(before, after, merging);
  const manifest = await finished(merged, pinned);
  const changes = withManifest(ours, manifest, before, after);
  if (writer) await changeAll(source, writer, before, changes);

  const isShown = (path: string): boolean =>
    !path.startsWith("../") && path !== ours.stored.path && !seals.covers(path);
  return {
    sections: changes
      .filter(([path]) => isShown(path))
      .sort(([a], [b]) => byCodePoint(a, b))
      .map(([name, file]) => ({
        name,
        change: !file ? "removed" : before.has(name) ? "changed" : "added",
      })),
    messages: merging.gained,
    pictures: pictures.added,
    clashes: clashes.decided,
    sealed: manifest.sealed.filter((name) => foldPath(name) !== HISTORY),
    leftOut: [...leftOut.filter(isShown), ...pictures.leftOut],
  };
}

/** Rethrows a refusal with the copy that it is about, since both have a manifest. */
function aboutTheOther(error: unknown): never {
  if (!(error instanceof PsiError)) throw error;
  throw new PsiError(error.code, `In the other copy: ${error.message}`, error.reason);
}

/** Takes out of their files, and names, those that would be written over or through a link of ours. */
function takeBehindLinks(files: PackFiles, links: readonly string[]): string[] {
  const linked = new Set(links.map(foldPath));
  const behind = [...files.keys()].filter((path) =>
    selfAndParents(foldPath(path)).some((step) => linked.has(step)),
  );
  for (const path of behind) files.delete(path);
  return behind;
}

/** Refuses a name that is a file on one side and a folder on the other. */
function checkRoom(before: PackFiles, after: PackFiles, { seals }: Merging): void {
  const paths = new Set([...before.keys(), ...after.keys()]);
  const taken = [...paths]
    .flatMap((path) => selfAndParents(parentOf(path)))
    .find((folder) => paths.has(folder));
  if (taken === undefined) return;
  const what = seals.covers(taken) ? "Something sealed" : quote(taken);
  throw new PsiError(
    "occupied",
    `${what} is a file on one side and a folder on the other. Move one of them.`,
  );
}

/** The manifest with the seals that the merge needs, and the count of the messages that it has. */
async function finished({ manifest, files }: Side, pinned: readonly string[]): Promise<Manifest> {
  const hasHistory = [...files.keys()].some((path) => isWithin(path, HISTORY));
  const sealed = withSeals(manifest, hasHistory ? [...pinned, `${HISTORY}/`] : pinned);
  const name = foldPath(manifest.name("messagesFile") ?? "/");
  const messages =
    manifest.messageCount === undefined
      ? undefined
      : [...files].find(([path]) => foldPath(path) === name);
  const count = messages && (await countMessagesIn(messages[1], manifest.limits));
  return count === undefined ? sealed : withKey(sealed, "messageCount", `${count}`);
}

/** The changes in a safe order: the seals, the new files, the manifest that lists them, the deletions. */
function withManifest(
  { stored, files, marked }: Copy,
  manifest: Manifest,
  before: PackFiles,
  after: PackFiles,
): FileChange[] {
  const { path } = stored;
  const asFile = ({ text, limits }: Manifest): PackFile => {
    const bytes = encode(text);
    enforce(limits, "manifestBytes", bytes.length, "The merged manifest");
    return fileOf(bytes);
  };
  const changes = changesBetween(before, new Map([...after, [path, files.get(path)!]]));
  const sealed = withSeals(stored.manifest, manifest.sealed);
  const first: FileChange[] =
    marked.theirs || sealed.text !== stored.manifest.text ? [[path, asFile(sealed)]] : [];
  const last: FileChange[] = manifest.text === sealed.text ? [] : [[path, asFile(manifest)]];
  return [
    ...first,
    ...changes.filter(([, file]) => file),
    ...last,
    ...changes.filter(([, file]) => !file),
  ];
}
