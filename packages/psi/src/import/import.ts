import type { Destination } from "../copying/destination.js";
import { PsiError } from "../errors.js";
import { Forgotten } from "../forget/imports.js";
import { checkOptions } from "../options.js";
import { Pack, sourceOf } from "../pack.js";
import { Gate } from "../seal/gate.js";
import { browserStorage, type PathedFile } from "../storage/browser-files.js";
import { changePack } from "../writing/change.js";
import { Collection } from "./collection.js";
import { heldMessages, newNotes, newPictures } from "./existing-pack.js";
import { checkOwner, nameFor, refuseNameless } from "./identity.js";
import { type Additions, joinPack } from "./join-pack.js";
import { sectionsOf, writeNewPack } from "./new-pack.js";
import { IMPORT_OPTIONS, type ImportOptions } from "./options.js";
import { readSource } from "./recognise.js";
import { type ImportReport, SKIP_REASONS } from "./report.js";
import type { SourceFile } from "./source/file.js";
import { listFiles, wholeOf } from "./source/listing.js";
import type { Scratch } from "./source/scratch.js";

/** Where an import goes: into a pack, or into a new one at a destination. A dry run needs neither. */
export type ImportTarget = Pack | Destination | undefined;

/** How a runtime reaches a source, and where it puts bytes aside. */
export interface SourceAccess {
  readonly list: (collection: Collection) => Promise<SourceFile[]>;
  readonly scratch?: Scratch;
}

/**
 * Imports a file, a zip, or the files of a folder as `browserStorage` takes them. The pack appears
 * or changes whole, or not at all.
 */
export function importPack(
  source: File | Iterable<File | PathedFile>,
  target: ImportTarget,
  options: ImportOptions = {},
): Promise<ImportReport> {
  const list: SourceAccess["list"] = async (collection) =>
    listFiles(await wholeOf(browserStorage(filesOf(source))), collection);
  return runImport({ list }, target, options);
}

function filesOf(source: File | Iterable<File | PathedFile>): Iterable<File | PathedFile> {
  if (source instanceof File) return [source];
  if (typeof source === "object" && Symbol.iterator in Object(source)) return source;
  throw new PsiError("invalid", "A source is a File, or a list of them.");
}

/** Reads the whole source, and only then writes. */
export async function runImport(
  { list, scratch }: SourceAccess,
  target: ImportTarget,
  options: ImportOptions,
): Promise<ImportReport> {
  checkOptions(options, IMPORT_OPTIONS);
  const { dryRun = false } = options;
  if (!dryRun && !target) throw new PsiError("invalid", "Only a dry run needs no target.");
  const gate = target instanceof Pack ? await Gate.over(sourceOf(target)) : undefined;
  const collection = new Collection(options, gate && (() => heldMessages(gate)), scratch);
  if (target instanceof Pack) collection.forgotten = await Forgotten.in(sourceOf(target));
  const checkNamed = (): void => {
    if (!gate && !dryRun && !nameFor(collection)) refuseNameless();
  };
  const wanted = gate ? gate.manifest.name("identityName") : options.name;
  await readSource(await list(collection), collection, checkNamed, wanted);
  checkFound(collection);
  checkNamed();

  const identityName = gate ? gate.manifest.name("identityName") : nameFor(collection) || undefined;
  checkOwner(collection, identityName ?? "", !gate);
  let sections: ImportReport["sections"] = sectionsOf(collection).map(({ name, booted, from }) => ({
    name,
    booted,
    ...(from && { from }),
  }));
  let pictures = collection.pictures.size;
  if (target instanceof Pack) {
    const added = await addTo(target, collection);
    sections = Array.from(added.notes.keys(), (name) => ({ name, booted: false }));
    pictures = added.pictures.size;
  } else if (!dryRun) await writeNewPack(collection, identityName!, target!);

  const { formats, skips } = collection;
  const conversations = await collection.summaries();
  return {
    formats: [...formats],
    identityName,
    isNewPack: !gate,
    sections,
    messages: conversations.reduce((sum, { newMessages }) => sum + newMessages, 0),
    pictures,
    completed: collection.extras.size,
    conversations,
    skipped: skips.list(),
  };
}

/** The lock is taken only now, so that a host is not kept waiting while an export is read. */
function addTo(pack: Pack, collection: Collection): Promise<Additions> {
  const source = sourceOf(pack);
  const additionsTo = async (gate: Gate): Promise<Additions> => ({
    notes: await newNotes(gate, collection),
    pictures: await newPictures(gate, collection),
  });
  if (collection.options.dryRun) return Gate.over(source).then(additionsTo);
  return changePack(source, async (edit) => {
    const additions = await additionsTo(new Gate(edit.seals));
    await joinPack(edit, collection, additions);
    return additions;
  });
}

function checkFound(collection: Collection): void {
  const { persona, conversations, notes, formats, skips } = collection;
  collection.checkChoices();
  if (persona || conversations.count > 0 || notes.size > 0) return;
  const skipped = skips.list().map(({ reason, count }) => `${SKIP_REASONS[reason]} (${count})`);
  const cause =
    formats.size > 0
      ? `It holds only ${skipped.join("; ") || "empty lists"}.`
      : "It holds no ChatGPT or Claude conversation, SOUL.md, character card, SillyTavern chat " +
        "or PSI-RETURN block.";
  throw new PsiError("not-found", `There is nothing to import in the source. ${cause}`);
}
