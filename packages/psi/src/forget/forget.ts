import { byCodePoint, HISTORY, MESSAGES, STAGED } from "../container/names.js";
import { join } from "../container/paths.js";
import { encode } from "../container/text.js";
import { PsiError, quote } from "../errors.js";
import { withKey } from "../manifest/edits.js";
import { checkLayout } from "../messages/layout.js";
import { idText, type Message } from "../messages/message.js";
import { checkOptions } from "../options.js";
import { type Pack, sourceOf } from "../pack.js";
import { followMedia } from "../seal/media.js";
import { refusal } from "../seal/place.js";
import type { Seals } from "../seal/seals.js";
import { type StorageWriter, withFile } from "../storage/storage.js";
import { changeOrPreview } from "../writing/change.js";
import { changedMeanwhile, withSeals } from "../writing/edit.js";
import { folderFor, versionsOf } from "../writing/history.js";
import { fileOf, listPackFiles, listPictures, type PackFiles } from "../writing/pack-files.js";
import { changeAll, changesBetween } from "../writing/transaction.js";
import { after, versionAt, versionName } from "../writing/version-names.js";
import { erase, type Erasure } from "./erase.js";
import { hasTellingId, newNotePath, type Note, noteFile, notesIn } from "./ledger.js";
import { UsedPictures } from "./pictures.js";
import { checkForgettable } from "./redaction.js";
import { isJsonLines, type Scope, scopeOf } from "./scope.js";
import { Taken } from "./taken.js";
import { closedPlaces, placesOfQuotations, placesOfText, type Unreached } from "./unreached.js";

/** What to forget: one message by its `id`, all that have a `conversationId`, or a text wherever it stands. */
export type ForgetTarget =
  | { readonly message: string | number }
  | { readonly conversation: string | number }
  | { readonly text: string };

/** Options of `forget`. */
export interface ForgetOptions {
  /** Only reports what would go. Default false. */
  readonly dryRun?: boolean | undefined;
}

/** What was forgotten. It quotes none of it, and tells nothing of what is sealed. */
export interface ForgetReport {
  /** How many messages went, or lost the text. */
  readonly messages: number;
  /** The open files that changed, the messages file among them. */
  readonly sections: string[];
  /** How many old versions changed. */
  readonly versions: number;
  /** The pictures that went, by their names in the media folder. */
  readonly pictures: string[];
  readonly unreached: Unreached[];
}

/**
 * Takes something out of the open sections, the messages and their old versions for good, whole or
 * not at all. No import or merge brings it back. Sealed sections are not touched.
 */
export async function forget(
  pack: Pack,
  target: ForgetTarget,
  options: ForgetOptions = {},
): Promise<ForgetReport> {
  checkOptions(options, { dryRun: "boolean" });
  const wanted = checked(target);
  return changeOrPreview(sourceOf(pack), options.dryRun, (seals, writer) =>
    run(seals, writer, wanted),
  );
}

interface Wanted {
  readonly kind: "message" | "conversation" | "text";
  readonly value: string;
}

function checked(target: ForgetTarget): Wanted {
  const given = Object.entries(Object(target) as object).filter(([, value]) => value !== undefined);
  const [kind, raw] = given[0] ?? [];
  const value = idText(raw);
  if (
    given.length > 1 ||
    value === undefined ||
    (kind !== "message" && kind !== "conversation" && kind !== "text")
  ) {
    throw new PsiError("invalid", "Give one message, one conversation or one text to forget.");
  }
  if (value.trim() === "") throw new PsiError("invalid", `The ${kind} to forget is blank.`);
  if (kind === "text") checkForgettable(value);
  return { kind, value };
}

function erasureOf({ kind, value }: Wanted): Erasure {
  if (kind === "text") return { textsFor: () => [value] };
  const drops = (message: Message): boolean =>
    idText(kind === "message" ? message.id : message.conversationId) === value;
  return { drops };
}

async function run(
  seals: Seals,
  writer: StorageWriter | undefined,
  wanted: Wanted,
): Promise<ForgetReport> {
  const { source, stored } = seals;
  const { kind, value } = wanted;
  const messages = await messagesPath(seals, wanted);
  await folderFor(seals, "");
  const { files: own, stores } = await listPackFiles(source);
  const media = await followMedia(seals);
  const before = new Map([...own, ...(typeof media === "string" ? [] : await listPictures(media))]);
  const scope = await scopeOf(seals, before);
  const notes = await notesIn(before, source.limits);

  const taken = new Taken();
  const pictures = new UsedPictures(
    before,
    typeof media === "string" ? undefined : `../${media.path}`,
  );
  const contents = new Set<string>();
  const missed = new Map<string, Unreached>();
  let dropped = 0;
  const { files, lost } = await erase(before, scope, {
    ...erasureOf(wanted),
    onMessage(path, message, now) {
      taken.add(message, now);
      if (now) return;
      pictures.add(message);
      contents.add(String(message.content).trim());
      if (path === messages) dropped++;
    },
    onMissed: (name, reason) => name && missed.set(name, { name, reason }),
  });
  const changed = [...scope.sections.keys()].filter((path) => files.get(path) !== before.get(path));
  if (changed.length === 0) checkKnown(wanted, [...notes.values()]);
  const report: ForgetReport = {
    messages: taken.ids.size,
    sections: changed.filter((path) => scope.sections.get(path) === path).sort(byCodePoint),
    versions: changed.filter(
      (path) => scope.sections.get(path) !== path && versionAt(path)?.cause !== "forgot",
    ).length,
    pictures: await pictures.removeUnused(files, scope),
    unreached: [
      ...closedPlaces(seals, stores),
      ...missed.values(),
      ...(kind === "text"
        ? await placesOfText(files, scope, value)
        : await placesOfQuotations(files, scope, contents)),
    ],
  };
  if (!writer) return report;

  // What a killed write left half done may hold it too.
  for (const path of stores) if (path.startsWith(join(HISTORY, STAGED))) await writer.remove(path);
  // Their texts are gone, but a guess could still be tried against their fingerprints.
  if (kind === "text") for (const path of lost) files.delete(path);
  if (changed.length > 0) {
    for (const [path, note] of notes) {
      if (taken.amended(note) !== note) files.set(path, noteFile(taken.amended(note)));
    }
    const sections =
      kind === "text" ? [...new Set(changed.map((path) => scope.sections.get(path)!))] : [];
    const note = await taken.note(
      {
        conversations: kind === "conversation" ? [value] : [],
        sections,
        lines: kind === "text" ? value.split("\n").length : undefined,
      },
      files.get(messages),
      source.limits,
    );
    files.set(newNotePath(), noteFile(note));
    await markForgotten(seals, scope, files, report.sections);
    let manifest = withSeals(stored.manifest, [`${HISTORY}/`]);
    const count = manifest.messageCount;
    if (count !== undefined)
      manifest = withKey(manifest, "messageCount", `${Math.max(0, count - dropped)}`);
    if (manifest.text !== stored.manifest.text)
      files.set(stored.path, fileOf(encode(manifest.text)));
  }
  // The history is sealed before anything is in it.
  const changes = changesBetween(before, files).sort(
    ([a], [b]) => Number(b === stored.path) - Number(a === stored.path),
  );
  if (before.get(stored.path)?.stamp !== stored.stamp) throw changedMeanwhile();
  await changeAll(source, writer, before, changes);
  return report;
}

/** Where the messages are. To forget one of them, they must be open and readable. */
async function messagesPath(seals: Seals, { kind }: Wanted): Promise<string> {
  const name = seals.stored.manifest.name("messagesFile") ?? MESSAGES;
  const { path, entry, sealed } = await seals.judge(name);
  if (kind === "text") return path;
  if (sealed) throw refusal({ name, state: "sealed" });
  if (entry?.kind === "file")
    await withFile(seals.source.storage.open(path), (file) => checkLayout(file, name));
  return path;
}

/** Refuses an id that is nowhere and was never forgotten: a slip would leave the message in. */
function checkKnown({ kind, value }: Wanted, notes: readonly Note[]): void {
  if (kind === "text" || notes.some((note) => note[`${kind}s`].includes(value))) return;
  // A note holds no id that is made of a message's text, so such a one cannot be told from a slip.
  if (kind === "message" && hasTellingId({ id: value }) && notes.length > 0) return;
  throw new PsiError("not-found", `No ${kind} has the id ${quote(value)}.`);
}

/** Keeps each section as it is left, so that a merge can see what a copy of it has yet to forget. */
async function markForgotten(
  seals: Seals,
  scope: Scope,
  files: PackFiles,
  sections: readonly string[],
): Promise<void> {
  for (const section of sections.filter((each) => !isJsonLines(scope, each))) {
    const next = after(await versionsOf(seals, section));
    const name = versionName({ ...next, sealed: false, cause: "forgot" });
    files.set(join((await folderFor(seals, section)).path, name), files.get(section)!);
  }
}
