import { concat, sameBytes } from "../container/bytes.js";
import { join, normalPath, parentOf } from "../container/paths.js";
import { encode } from "../container/text.js";
import { quote } from "../errors.js";
import { enforce } from "../limits.js";
import { withKey, withoutKey } from "../manifest/edits.js";
import { readAll } from "../storage/storage.js";
import type { Edit, Replacement } from "../writing/edit.js";
import { endingOf } from "../writing/ending.js";
import { withNewSection } from "../writing/inventory.js";
import { withNewPictures } from "../writing/media.js";
import type { Collection } from "./collection.js";
import { mergedMessages } from "./merged-messages.js";
import { bytesOf, type SourceFile } from "./source/file.js";

/** What a pack gains besides messages. */
export interface Additions {
  readonly notes: ReadonlyMap<string, readonly string[]>;
  readonly pictures: ReadonlyMap<string, SourceFile>;
}

type Step = () => Promise<void>;

/**
 * Adds to a pack in one turn. Every file is written aside before any takes its place, and the
 * messages, which are too long to put back, go last. After a failure the other steps are undone.
 */
export async function joinPack(
  edit: Edit,
  collection: Collection,
  { notes, pictures }: Additions,
): Promise<void> {
  const before = edit.manifest;
  const undo: Step[] = [() => edit.commit(before)];
  try {
    if (pictures.size === 0) {
      await addTexts(edit, collection, notes, undo);
      return;
    }
    await withNewPictures(edit, async (added) => {
      const folder = normalPath(edit.manifest.name("mediaReference")!).slice("../".length);
      const writer = edit.writer.parent!;
      if (before.values.mediaReference === undefined) undo.push(() => writer.remove(folder));
      for (const [name, file] of pictures) {
        // A killed import can leave a name that it had claimed and not yet filled.
        const path = join(folder, name);
        if ((await edit.storage.parent!.stat(path))?.size === 0) await writer.remove(path);
        await added.stage(name, await bytesOf(file, collection.limits));
      }
      await addTexts(edit, collection, notes, undo, () => added.place());
    });
  } catch (error) {
    // The first failure is the one to tell.
    for (const step of undo) await step().catch(() => undefined);
    throw error;
  }
}

/** Adds the notes and the messages. `first` runs once they are all written aside. */
async function addTexts(
  edit: Edit,
  collection: Collection,
  notes: Additions["notes"],
  undo: Step[],
  first?: Step,
): Promise<void> {
  const files: Replacement[] = [];
  let { manifest } = edit;
  for (const [name, paragraphs] of notes) {
    manifest = withNewSection({ manifest, seals: edit.seals }, name, await edit.locateFile(name));
    files.push(await lengthened(edit, name, paragraphs, undo));
  }
  if (collection.timeline.count + collection.extras.size === 0) {
    return replaceAll(edit, files, () => edit.commit(manifest, first));
  }
  const merged = await mergedMessages(edit, manifest, collection);
  // Two files cannot change in one step, so the manifest has no count for as long as it could be wrong.
  const uncounted = withoutKey(merged.manifest, "messageCount");
  await replaceAll(edit, [...files, merged.file], () => edit.commit(uncounted, first));
  // The import stands even if this fails, and the next message that is added brings a recount.
  await edit
    .commit(withKey(merged.manifest, "messageCount", `${merged.count}`))
    .catch(() => undefined);
}

/** Writes all the files aside, runs `first`, and then puts them in place in their order. */
function replaceAll(edit: Edit, files: readonly Replacement[], first: Step): Promise<void> {
  return files.reduce<Step>((first, file) => () => edit.replace({ ...file, first }), first)();
}

async function makeFolder(edit: Edit, path: string, undo: Step[]): Promise<void> {
  if (path === "" || (await edit.storage.stat(path))) return;
  await makeFolder(edit, parentOf(path), undo);
  await edit.writer.makeFolder(path);
  undo.push(() => edit.writer.remove(path));
}

/** A section with paragraphs added to its end. */
async function lengthened(
  edit: Edit,
  name: string,
  paragraphs: readonly string[],
  undo: Step[],
): Promise<Replacement> {
  const file = await edit.locateFile(name);
  const { path, entry } = file;
  const { newline, opening } = await endingOf(edit, file);
  const old = entry ? await readAll(edit.storage.open(path)) : new Uint8Array();
  const text = `${old.length > 0 ? "\n" : ""}${paragraphs.join("\n\n")}\n`;
  const bytes = concat([old, encode(opening + text.replaceAll("\n", newline))]);
  enforce(edit.manifest.limits, "textBytes", bytes.length, quote(name));
  if (!entry) await makeFolder(edit, parentOf(path), undo);
  const about = { path, mode: entry?.mode, stagedIn: "" } as const;
  undo.push(async () => {
    const stamp = (await edit.storage.stat(path))?.stamp;
    // Anything else that is there now is the old text, or another program's.
    if (!sameBytes(await readAll(edit.storage.open(path)), bytes)) return;
    await (entry ? edit.replace({ ...about, content: [old], stamp }) : edit.writer.remove(path));
  });
  return { ...about, content: [bytes], stamp: entry?.stamp };
}
