import { sameBytes } from "../container/bytes.js";
import { CUSTODY, foldName, HISTORY } from "../container/names.js";
import { parentOf } from "../container/paths.js";
import { BOM, encode, withoutBom } from "../container/text.js";
import { PsiError, quote } from "../errors.js";
import { enforce } from "../limits.js";
import type { Manifest } from "../manifest/manifest.js";
import { Gate } from "../seal/gate.js";
import type { Verdict } from "../seal/seals.js";
import { chunksOf, type Content, readAll } from "../storage/storage.js";
import type { Edit } from "./edit.js";
import { endingOf } from "./ending.js";
import { Fingerprint } from "./fingerprints.js";
import { keepFile, nextVersion, openHistory } from "./history.js";
import { withNewSection } from "./inventory.js";
import { recountAfter } from "./message-count.js";
import { checkOpenName } from "./open-names.js";
import { declareIndirectSeals, seal } from "./seals.js";

/** Options of a change that takes text away. */
export interface HistoryOptions {
  /** Whether that text is kept in the sealed history. Default true: a slip can be undone. */
  readonly history?: boolean;
}

/** Options of a change that adds text. */
export interface SealOptions {
  /** Seals the section before any of the text is written. Default false, which changes no seal. */
  readonly seal?: boolean;
}

/** Options of `write`. */
export interface WriteOptions extends HistoryOptions, SealOptions {
  /** The text as you read it. If it has changed since, the write is refused as a `conflict`. */
  readonly replacing?: string;
}

/** Options of `append`. */
export interface AppendOptions extends SealOptions {
  /** Ends the file's last line first, if it is open. Default false: the text is added as it is. */
  readonly onNewLine?: boolean;
}

/** Adds a section or replaces its text. */
export async function write(
  edit: Edit,
  name: string,
  text: string,
  options: WriteOptions,
): Promise<void> {
  const { replacing } = options;
  const bytes = encode(replacing === undefined ? text : await revised(edit, name, replacing, text));
  enforce(edit.manifest.limits, "textBytes", bytes.length, "The text");
  const file = await prepare(edit, name, options);
  // A sealed section is always written: to skip it would confirm a guess at its text.
  if (!file.sealed && file.entry?.size === bytes.length) {
    if (sameBytes(await readAll(edit.storage.open(file.path)), bytes)) return;
  }
  checkNotLedger(file);
  await put(edit, name, file, { content: [bytes], ...options });
}

/** Finds the file that text is bound for, and seals it first if that is asked. */
async function prepare(edit: Edit, name: string, options: SealOptions): Promise<Verdict> {
  const file = await edit.locateFile(name);
  await edit.checkNewPath(file.path);
  if (!options.seal) {
    checkOpenName(edit, name, file);
    return file;
  }
  await seal(edit, name);
  return edit.locateFile(name);
}

/** The text to take the place of `expected`, with the byte-order mark that its reader never saw. */
async function revised(edit: Edit, name: string, expected: string, text: string): Promise<string> {
  const gate = new Gate(edit.seals);
  const stored = await gate.exactText(await gate.locate(name));
  if (withoutBom(stored) !== withoutBom(expected)) {
    throw new PsiError("conflict", `${quote(name)} has changed since it was read.`);
  }
  return stored === BOM + expected ? BOM + withoutBom(text) : text;
}

interface Put extends HistoryOptions {
  readonly content: Content;
  readonly mode?: number | undefined;
  /** Takes in the old text as `content` is read, if that only adds to it. No copy is then kept. */
  readonly start?: Fingerprint;
  /** Gives the manifest that lists the section, if that is not to be done in the usual way. */
  readonly listed?: () => Promise<Manifest>;
}

/** Puts content at a section's path, with what was there safe in the history first. */
export async function put(
  edit: Edit,
  name: string,
  file: Verdict,
  { content, mode, history = true, start, listed }: Put,
): Promise<void> {
  const { path, entry, sealed } = file;
  const keeps = history && (entry ?? start) !== undefined;
  const usesHistory = keeps || sealed;
  await declareIndirectSeals(edit, file);
  if (usesHistory) await openHistory(edit);
  await edit.replace({
    path,
    content,
    mode: entry?.mode ?? mode,
    stamp: entry?.stamp,
    stagedIn: usesHistory ? HISTORY : "",
    async first() {
      if (keeps && start)
        await edit.writer.create(await nextVersion(edit, file, start.toString()), []);
      else if (keeps) await keepFile(edit, file);
      await edit.writer.makeFolder(parentOf(path));
      await edit.commit((await listed?.()) ?? withNewSection(edit, name, file));
    },
  });
  await recountAfter(edit, path);
}

/** Whether a path is that of the custody ledger. */
export function isLedger(path: string): boolean {
  return foldName(path) === foldName(CUSTODY);
}

/** Refuses to rewrite or remove the custody ledger. */
export function checkNotLedger({ path, entry }: Verdict): void {
  if (entry && isLedger(path)) {
    throw new PsiError("invalid", `${CUSTODY} is a ledger: it can only be appended to.`);
  }
}

/**
 * Adds text, which may depend on the file's line ending, to the end of a section. A longer copy
 * takes the file's place: a write in place could be cut short, even inside a character.
 */
export async function append(
  edit: Edit,
  name: string,
  textFor: (newline: string) => string,
  options: AppendOptions,
): Promise<void> {
  const { newline, opening } = await endingOf(edit, await edit.locateFile(name));
  const text = textFor(newline);
  const bytes = encode(options.onNewLine ? opening + text : text);
  const file = await prepare(edit, name, options);
  if (text === "" && file.entry) return;
  if (!file.sealed) {
    const size = (file.entry?.size ?? 0) + bytes.length;
    enforce(edit.manifest.limits, "textBytes", size, quote(name));
  }
  const start = new Fingerprint();
  async function* lengthened(): AsyncGenerator<Uint8Array, void> {
    if (file.entry) yield* start.along(chunksOf(() => edit.storage.open(file.path)));
    yield bytes;
  }
  await put(edit, name, file, { content: lengthened(), start, history: !isLedger(file.path) });
}

/** Appends one dated line to the custody ledger. */
export async function recordCustody(edit: Edit, note: string, date: Date): Promise<void> {
  const isDate = Number.isFinite((date as Partial<Date> | null)?.getTime?.());
  if (!note.trim() || /[\n\r\v\f\x85\u2028\u2029]/.test(note) || !isDate) {
    throw new PsiError("invalid", "A custody entry is one line of text with a valid date.");
  }
  const line = `- ${date.toISOString().replace(/\.\d+/, "")} ${note.trim()}`;
  await append(edit, CUSTODY, (newline) => line + newline, { onNewLine: true });
}
