import { HISTORY } from "../container/names.js";
import { join, parentOf } from "../container/paths.js";
import { decode, encode } from "../container/text.js";
import { PsiError, quote } from "../errors.js";
import type { Limits } from "../limits.js";
import { idText, type Message, timeSpanOf } from "../messages/message.js";
import type { Source } from "../seal/seals.js";
import {
  bytesOf,
  fileOf,
  type PackFile,
  type PackFiles,
  storedFile,
} from "../writing/pack-files.js";
import { uniqueTime } from "../writing/version-names.js";

// Each forgetting leaves a note in the history, so that no import or merge undoes it. A note names
// messages and holds nothing of their text. Each has a file of its own, which git can unite.

const FOLDER = join(HISTORY, ".psi-forgotten");
const LISTS = [
  "messages",
  "times",
  "conversations",
  "redacted",
  "retitled",
  "spared",
  "sections",
] as const;

/** What one forgetting took. */
export interface Note {
  /** No message that it took is later than this, so a later one with the same id is another. */
  readonly until: string;
  /** The names of the messages that went. */
  readonly messages: string[];
  /** When those with a counted id were said, since another machine may give that id to its own. */
  readonly times: number[];
  /** The ids of the conversations that went. */
  readonly conversations: string[];
  /** The names of the messages that lost a text. */
  readonly redacted: string[];
  /** Those of them that lost it from the title of their conversation. */
  readonly retitled: string[];
  /** The ids of messages that stayed, though they have the name of one that went. */
  readonly spared: string[];
  /** The sections that lost a text, or whose versions did. */
  readonly sections: string[];
  /** Over how many lines that text ran, so that a merge takes no line beside it for a part of it. */
  readonly lines?: number | undefined;
}

/** Whether a message's id is a hash of its text, against which a guess could be tried. */
export function hasTellingId({ id }: Message): boolean {
  return typeof id === "string" && id.startsWith("sillytavern:");
}

/** The time of a message whose id is counted up, as 7 and "m7" are. */
export function timeOfCounted({ id, timestamp }: Message): number | undefined {
  return /^\D*\d+$/.test(idText(id) ?? "") ? timeSpanOf(timestamp)?.[0] : undefined;
}

/** What a note calls a message: its id or, if that would tell, who spoke and when. */
export function nameOfMessage(message: Message): string | undefined {
  if (!hasTellingId(message)) return idText(message.id);
  const { timestamp, sourceTimestamp = timestamp, conversationId, isUser } = message;
  return JSON.stringify([sourceTimestamp ?? conversationId, isUser]);
}

/** Whether a note is that of a text, and not of messages. */
export function isOfText({ messages, conversations }: Note): boolean {
  return messages.length + conversations.length === 0;
}

/** Tells whether notes name a message. Undefined if they name none. */
export function forgottenBy(notes: readonly Note[]): ((message: Message) => boolean) | undefined {
  const tests = notes
    .filter((note) => !isOfText(note))
    .map((note) => {
      const names = new Set<unknown>(note.messages);
      const conversations = new Set<unknown>(note.conversations);
      const spared = new Set<unknown>(note.spared);
      const times = new Set([...note.times, undefined]);
      const isNamed = (message: Message): boolean =>
        names.has(nameOfMessage(message)) &&
        !spared.has(message.id) &&
        times.has(timeOfCounted(message));
      return (message: Message): boolean =>
        (conversations.has(idText(message.conversationId)) || isNamed(message)) &&
        !((timeSpanOf(message.timestamp)?.[0] ?? 0) > Date.parse(note.until));
    });
  return tests.length > 0 ? (message) => tests.some((test) => test(message)) : undefined;
}

/** Where a note that is made now goes. */
export function newNotePath(): string {
  return join(FOLDER, `${uniqueTime(Date.now())}.json`);
}

/** A note as it is stored. */
export function noteFile(note: Note): PackFile {
  return fileOf(encode(`${JSON.stringify(note, null, 2)}\n`));
}

/** Whether a path of the pack is that of a note. */
function isNotePath(path: string): boolean {
  return parentOf(path) === FOLDER && path.endsWith(".json");
}

/** The notes among a pack's files, by their paths. One that is damaged is not passed over. */
export async function notesIn(files: PackFiles, limits: Limits): Promise<Map<string, Note>> {
  const notes = new Map<string, Note>();
  for (const [path, file] of files) {
    if (!isNotePath(path)) continue;
    const note = parseNote(decode(await bytesOf(file, limits, path)));
    if (!note) {
      const advice = "Restore it, or delete it and forget again";
      throw new PsiError(
        "invalid",
        `${quote(path)} no longer tells what was forgotten. ${advice}.`,
      );
    }
    notes.set(path, note);
  }
  return notes;
}

function parseNote(text = ""): Note | undefined {
  try {
    const note = JSON.parse(text) as Note;
    return LISTS.every((list) => Array.isArray(note[list])) ? note : undefined;
  } catch {
    return undefined;
  }
}

/** The notes of a stored pack. */
export async function readNotes({ storage, limits }: Source): Promise<Note[]> {
  const files: PackFiles = new Map();
  for (const folder of [HISTORY, FOLDER]) {
    if ((await storage.stat(folder))?.kind !== "folder") return [];
  }
  for (const { name } of await storage.list(FOLDER)) {
    const path = join(FOLDER, name);
    const entry = await storage.stat(path);
    if (entry?.kind === "file") files.set(path, storedFile(storage, path, entry));
  }
  return [...(await notesIn(files, limits)).values()];
}
