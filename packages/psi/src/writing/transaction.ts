import { isGit, STAGED } from "../container/names.js";
import { foldPath, join, namesOf, normalPath, parentOf } from "../container/paths.js";
import { decode, encode } from "../container/text.js";
import { Tree } from "../container/tree.js";
import { PsiError } from "../errors.js";
import type { Source } from "../seal/seals.js";
import { chunksOf, readAll, type Storage, type StorageWriter } from "../storage/storage.js";
import { changedMeanwhile } from "./edit.js";
import { Fingerprint, fingerprintOf } from "./fingerprints.js";
import type { PackFile, PackFiles } from "./pack-files.js";

// Many files cannot change in one step. So all are written aside, and a plan is put beside them in
// one step. Without the plan nothing has happened. With it, whoever comes next carries it out.

const FOLDER = `${STAGED}change`;
const PLAN = join(FOLDER, "plan.json");

/** A path, and the file that it is to have, or none if it is to be deleted. */
export type FileChange = readonly [path: string, file: PackFile | undefined];

/** One step of a plan. Its new file, if it has one, is named for its place in the plan. */
interface Step {
  readonly path: string;
  /** The fingerprint of what it replaces. */
  readonly was?: string | undefined;
  readonly deletes: boolean;
}

/** What turns one map of files into another, with the deletions last. */
export function changesBetween(before: PackFiles, after: PackFiles): FileChange[] {
  const gone = [...before.keys()].filter((path) => !after.has(path));
  const changed = [...after].filter(([path, file]) => before.get(path) !== file);
  return [...changed, ...gone.map((path): FileChange => [path, undefined])];
}

/** Makes all the changes in their order, or none. `before` is the pack as it was read. */
export async function changeAll(
  source: Source,
  writer: StorageWriter,
  before: PackFiles,
  changes: readonly FileChange[],
): Promise<void> {
  if (changes.length === 0) return;
  if (!writer.parent && changes.some(([path]) => isPicture(path))) {
    throw new PsiError("read-only", "Nothing can be changed beside this pack.");
  }
  try {
    await writer.makeFolder(FOLDER, 0o700);
    const steps: Step[] = [];
    const staged = new Map<string, string>();
    for (const [at, [path, file]] of changes.entries()) {
      const old = before.get(path);
      const was = staged.get(path) ?? (old && (await fingerprintOf(old.read())));
      steps.push({ path, was, deletes: !file });
      if (!file) continue;
      const fingerprint = new Fingerprint();
      const content = fingerprint.along(file.read());
      await writer.create(join(FOLDER, `${at}`), content, old?.mode ?? file.mode);
      staged.set(path, fingerprint.toString());
    }
    await writer.create(`${PLAN}.new`, [encode(JSON.stringify(steps))]);
    for (const [path] of changes) {
      const [storage, inner] = placeOf(source.storage, path);
      // A plan that could never be carried out would block every later change.
      writer.checkPath?.(inner);
      const entry = await storage.stat(inner);
      if ((entry && entry.kind !== "file") || (await isBehindLink(source, path))) {
        throw new PsiError("occupied", "A link or a folder stands where a file has to go.");
      }
      if (entry?.stamp !== before.get(path)?.stamp) throw changedMeanwhile();
    }
    await writer.rename(`${PLAN}.new`, PLAN);
  } catch (error) {
    // The first failure is the one to tell, and the next writer clears up.
    await writer.remove(PLAN).catch(() => undefined);
    await writer.remove(FOLDER).catch(() => undefined);
    throw error;
  }
  await finishChange(source, writer);
}

/** Whether a killed writer has left a change that is to be finished. */
export async function isHalfChanged(storage: Storage): Promise<boolean> {
  return (
    (await storage.stat(FOLDER))?.kind === "folder" && (await storage.stat(PLAN))?.kind === "file"
  );
}

/** Carries out what is left of a plan, and clears away files that never got one. */
export async function finishChange(source: Source, writer: StorageWriter): Promise<void> {
  const { storage } = source;
  if (!(await storage.stat(FOLDER))) return;
  if (await isHalfChanged(storage)) {
    const steps = stepsIn(decode(await readAll(storage.open(PLAN))));
    for (const [at, step] of steps.entries()) await take(source, writer, step, at);
    await writer.remove(PLAN);
  }
  await writer.remove(FOLDER);
}

function stepsIn(text = ""): Step[] {
  try {
    const steps = JSON.parse(text) as Step[];
    return steps.every(({ path }) => isPlainPath(path)) ? steps : [];
  } catch {
    return [];
  }
}

/** A plan may have come with someone else's pack, and must not reach out of it. */
function isPlainPath(path: string): boolean {
  const inside = path.replace(/^\.\.\/[^/]+\.media\//i, "");
  return normalPath(inside) === inside && !namesOf(inside).some((n) => n === ".." || isGit(n));
}

function isPicture(path: string): boolean {
  return path.startsWith("../");
}

function placeOf<T extends { parent?: T | undefined }>(top: T, path: string): [T, string] {
  return isPicture(path) ? [top.parent!, path.slice("../".length)] : [top, path];
}

async function isBehindLink({ storage: top, limits }: Source, path: string): Promise<boolean> {
  const [storage, folder] = placeOf(top, parentOf(path));
  const route = await new Tree(storage, limits).route("", namesOf(folder));
  return route.fault !== undefined || foldPath(route.path) !== foldPath(folder);
}

async function take(source: Source, top: StorageWriter, step: Step, at: number): Promise<void> {
  const staged = join(FOLDER, `${at}`);
  const file = await source.storage.stat(staged);
  if (!step.deletes && file?.kind !== "file") return;
  const [storage, path] = placeOf(source.storage, step.path);
  const [writer] = placeOf(top, step.path);
  const folder = parentOf(path);
  if (await isBehindLink(source, step.path)) return;
  const read = (): AsyncGenerator<Uint8Array, void> => chunksOf(() => source.storage.open(staged));
  const entry = await storage.stat(path);
  const now = entry?.kind === "file" && (await fingerprintOf(chunksOf(() => storage.open(path))));
  if (step.deletes) return now === step.was ? writer.remove(path) : undefined;

  // What another program has saved since the kill stays. Ours goes beside it, to be merged.
  const isFree = !entry || now === step.was || now === (await fingerprintOf(read()));
  const to = isFree ? path : path.replace(/(\.\w+)?$/, `.sync-conflict-${Date.now()}-${at}$1`);
  if (!isPicture(step.path)) {
    await writer.makeFolder(folder);
    return writer.rename(staged, to);
  }
  // The media may be on another disk, to which nothing can be renamed.
  const aside = join(folder, FOLDER);
  await writer.makeFolder(folder, (await source.storage.stat(""))?.mode);
  await writer.remove(aside);
  await writer.create(aside, read(), file?.mode);
  await writer.rename(aside, to);
  await top.remove(staged);
}
