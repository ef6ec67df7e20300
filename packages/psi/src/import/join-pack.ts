import { concat, sameBytes } from "../container/bytes.js";
import { join, normalNames, parentOf } from "../container/paths.js";
import { encode } from "../container/text.js";
import { PsiError, quote } from "../errors.js";
import { enforce } from "../limits.js";
import { withKey } from "../manifest/edits.js";
import type { Manifest } from "../manifest/manifest.js";
import { LF } from "../messages/lines.js";
import { timeSpanOf } from "../messages/message.js";
import { Gate } from "../seal/gate.js";
import { chunksOf, type Content, readAll, withFile } from "../storage/storage.js";
import type { Edit, Replacement } from "../writing/edit.js";
import { endingOf } from "../writing/ending.js";
import { withNewSection } from "../writing/inventory.js";
import { mediaAdder } from "../writing/media.js";
import type { Collection } from "./collection.js";
import { messagesPlace, visitMessages } from "./existing-pack.js";
import { merge, type Run } from "./merge.js";
import { bytesOf, type SourceFile } from "./source/file.js";

/** What a pack gains besides messages. */
export interface Additions {
  readonly notes: ReadonlyMap<string, readonly string[]>;
  readonly pictures: ReadonlyMap<string, SourceFile>;
}

type Step = () => Promise<void>;

const BOM = encode("\uFEFF");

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
    if (pictures.size > 0) await addPictures(edit, pictures, collection, undo);
    const files: Replacement[] = [];
    let { manifest } = edit;
    for (const [name, paragraphs] of notes) {
      const file = await edit.locateFile(name);
      manifest = withNewSection({ manifest, seals: edit.seals }, name, file);
      files.push(await lengthened(edit, name, paragraphs, undo));
    }
    if (collection.timeline.count > 0) {
      const messages = await mergedMessages(edit, manifest, collection);
      manifest = messages.manifest;
      files.push(messages.file);
    }
    const commit: Step = () => edit.commit(manifest);
    await files.reduce<Step>((first, file) => () => edit.replace({ ...file, first }), commit)();
  } catch (error) {
    // The first failure is the one to tell.
    for (const step of undo) await step().catch(() => undefined);
    throw error;
  }
}

async function addPictures(
  edit: Edit,
  pictures: Additions["pictures"],
  { limits }: Collection,
  undo: Step[],
): Promise<void> {
  const isNewFolder = edit.manifest.values.mediaReference === undefined;
  const add = await mediaAdder(edit);
  const folder = join(...normalNames(edit.manifest.name("mediaReference")!).slice(1));
  const writer = edit.writer.parent!;
  if (isNewFolder) undo.push(() => writer.remove(folder));
  for (const [name, file] of pictures) {
    const path = join(folder, name);
    const found = await edit.storage.parent!.stat(path);
    if (found?.size === 0) await writer.remove(path);
    if (!found?.size) undo.push(() => writer.remove(path));
    await add(name, await bytesOf(file, limits));
  }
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
  const about = { path, mode: entry?.mode, stagedIn: "" } as const;
  undo.push(async () => {
    const stamp = (await edit.storage.stat(path))?.stamp;
    // Anything else that is there now is the old text, or another program's.
    if (!sameBytes(await readAll(edit.storage.open(path)), bytes)) return;
    await (entry ? edit.replace({ ...about, content: [old], stamp }) : edit.writer.remove(path));
  });
  return { ...about, content: [bytes], stamp: entry?.stamp };
}

/** The messages file with the new lines among the old, and the manifest that counts them. */
async function mergedMessages(
  edit: Edit,
  manifest: Manifest,
  { timeline, ids }: Collection,
): Promise<{ file: Replacement; manifest: Manifest }> {
  const gate = new Gate(edit.seals);
  const { name } = await messagesPlace(gate);
  const file = await edit.locateFile(name);
  const { path, entry } = file;
  const times: number[] = [];
  const count = await visitMessages(gate, ({ number, message }) => {
    if (typeof message?.id === "string" && ids.has(message.id)) {
      throw new PsiError("conflict", "Another import added these messages meanwhile. Try again.");
    }
    // A line without a time stays behind the one before it.
    while (times.length < number - 1) times.push(0);
    times.push(timeSpanOf(message?.timestamp)?.[0] ?? 0);
  });

  const { newline, opening } = await endingOf(edit, file);
  const runs = await timeline.finish();
  async function* content(): AsyncGenerator<Uint8Array, void> {
    const added = runs.map((run) => (newline === "\n" ? run : withCrLf(run)));
    if (!entry) return yield* merge(added);
    const open = (): ReturnType<typeof edit.storage.open> => edit.storage.open(path);
    const start = await withFile(open(), (old) => old.read(0, Math.min(old.size, BOM.length)));
    const mark = sameBytes(start, BOM) ? BOM : new Uint8Array();
    yield mark;
    const chunks = followedBy(chunksOf(open, mark.length), encode(opening));
    yield* merge([{ times: times.length > 0 ? times : [0], chunks }, ...added]);
  }

  if (!entry) await edit.writer.makeFolder(parentOf(path));
  const listed = withNewSection({ manifest, seals: edit.seals }, name, file);
  const named = withKey(listed, "messagesFile", JSON.stringify(name));
  return {
    file: { path, content: content(), mode: entry?.mode, stamp: entry?.stamp, stagedIn: "" },
    manifest: withKey(named, "messageCount", `${count + timeline.count}`),
  };
}

async function* followedBy(content: Content, end: Uint8Array): AsyncGenerator<Uint8Array, void> {
  yield* content;
  yield end;
}

function withCrLf({ times, chunks }: Run): Run {
  const crLf = encode("\r\n");
  async function* converted(): AsyncGenerator<Uint8Array, void> {
    for await (const chunk of chunks) {
      const parts = [];
      let start = 0;
      for (let end; (end = chunk.indexOf(LF, start)) >= 0; start = end + 1) {
        parts.push(chunk.subarray(start, end), crLf);
      }
      yield concat([...parts, chunk.subarray(start)]);
    }
  }
  return { times, chunks: converted() };
}
