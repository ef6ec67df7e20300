import { MESSAGES } from "../container/names.js";
import { isWithin, parentOf } from "../container/paths.js";
import { encode } from "../container/text.js";
import { isRefusal, PsiError, quote } from "../errors.js";
import { enforce, type Limits } from "../limits.js";
import { toJson, withKey } from "../manifest/edits.js";
import { faultyField, type Message } from "../messages/message.js";
import { streamMessages } from "../messages/file.js";
import { checkLayout } from "../messages/layout.js";
import { checkValues, type MessageLine } from "../messages/lines.js";
import { Gate, type Place } from "../seal/gate.js";
import { withFile } from "../storage/storage.js";
import type { Edit } from "./edit.js";
import { endingOf } from "./ending.js";
import { withNewSection } from "./inventory.js";
import { checkOpenName } from "./open-names.js";
import { declareIndirectSeals } from "./seals.js";

/** A message to append. Any other fields are written too. */
export interface NewMessage extends Message {
  /** Default: a new UUID. */
  readonly id?: string | number;
  /** ISO 8601. Default: now. */
  readonly timestamp?: string;
  readonly isUser: boolean;
  readonly content: string;
}

/** A message with its `id` filled in. */
export function withId(given: NewMessage): NewMessage & { id: string | number } {
  if (Object(given) !== given) throw new PsiError("invalid", "A message is not an object.");
  const { id = crypto.randomUUID(), ...rest } = given;
  return { id, ...rest };
}

/** A message as one line. Made under the lock, rival writers' lines get their times in order. */
export function lineOf(given: NewMessage, limits: Limits): string {
  const { id, timestamp = new Date().toISOString(), ...rest } = withId(given);
  const message = { id, timestamp, ...rest };
  const field = faultyField(message);
  if (field) throw new PsiError("invalid", `The message has no valid ${field}.`);
  const line = asOneLine(toJson(message));
  enforce(limits, "lineBytes", encode(line).length, "The message");
  checkValues(line, limits);
  return line;
}

/** JSON without the two separators that some line readers take for the end of a line. */
export function asOneLine(json: string): string {
  return json.replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
}

/** Appends lines to the messages file, and adds to `messageCount`. */
export async function appendLines(edit: Edit, lines: readonly string[]): Promise<void> {
  const name = edit.manifest.name("messagesFile") ?? (await startMessagesFile(edit));
  const file = await edit.locateFile(name);
  if (!file.entry && edit.manifest.messageCount) {
    // A sync tool may only have put it away, and a new file would take its place for good.
    throw new PsiError("not-found", `${quote(name)} is missing. Restore it, or recount first.`);
  }
  if (file.entry) await withFile(edit.storage.open(file.path), (open) => checkLayout(open, name));
  // A file that was only taken for a link will not grow with this one, and would then be open.
  if (file.sealed && file.entry?.sharedIdIsGuess) await declareIndirectSeals(edit, file);
  if (edit.manifest.messageCount === undefined) await recountIfReadable(edit);
  const { newline, opening } = await endingOf(edit, file);
  const bytes = encode(opening + lines.join(newline) + newline);
  const { limits } = edit.manifest;
  if (newline !== "\n") {
    for (const line of lines) enforce(limits, "lineBytes", encode(line).length + 1, "The message");
  }

  const { manifest } = edit;
  const count = file.entry ? manifest.messageCount : 0;
  const counted =
    count === undefined ? manifest : withKey(manifest, "messageCount", `${count + lines.length}`);
  if (!file.entry) await edit.writer.makeFolder(parentOf(file.path));
  // In place, since a record can be too long to copy each time, and a torn line harms no other.
  // A conflict over the count comes after the messages are in. To report it would invite a repeat.
  await edit
    .commit(counted, () => edit.writer.append(file.path, bytes))
    .catch((error: unknown) => {
      if (!isRefusal(error, "conflict")) throw error;
    });
}

async function startMessagesFile(edit: Edit): Promise<string> {
  if (edit.manifest.values.messagesFile !== undefined) {
    throw new PsiError("invalid", "messagesFile is not text. Mend it first.");
  }
  const file = await edit.locateFile(MESSAGES);
  checkOpenName(edit, MESSAGES, file);
  const listed = withNewSection(edit, MESSAGES, file);
  await edit.commit(withKey(listed, "messagesFile", JSON.stringify(MESSAGES)));
  await recountIfReadable(edit);
  return MESSAGES;
}

/** Sets `messageCount` to what the file holds. Sealed messages are not counted. */
export async function recountMessages(edit: Edit): Promise<void> {
  const name = edit.manifest.name("messagesFile");
  if (name === undefined) return;
  const gate = await Gate.over(edit.seals.source);
  const place = await gate.locate(name);
  if (place.state === "sealed") return;
  const count = place.state === "missing" ? 0 : await countMessages(gate, place);
  await edit.commit(withKey(edit.manifest, "messageCount", `${count}`));
}

/** The start of a message, as a crash leaves it. It never counted as one. */
const TORN = /^\{"[^\r]*(?<!\},?)$/;

/** A file that cannot be read is refused, and never taken for an empty one. */
export async function countMessages(
  gate: Gate,
  place: Place,
  visit?: (line: MessageLine) => void,
): Promise<number> {
  await withFile(gate.open(place), (file) => checkLayout(file, place.name));
  let [count, foreign, notUtf8] = [0, 0, 0];
  for await (const { lines } of streamMessages(gate)) {
    for (const line of lines) {
      visit?.(line);
      const { text, message } = line;
      if (message) count++;
      else if (text === "") notUtf8++;
      else if (!TORN.test(text)) foreign++;
    }
  }
  // One line that is not UTF-8 may have been torn inside a character.
  if (foreign + notUtf8 <= count && notUtf8 <= 1) return count;
  const layout = "It must be UTF-8, with one JSON object to a line";
  throw new PsiError("invalid", `${quote(place.name)} cannot be counted. ${layout}.`);
}

/** Recounts as part of another change, which a file that cannot be counted does not undo. */
export async function recountIfReadable(edit: Edit): Promise<void> {
  await recountMessages(edit).catch((error: unknown) => {
    if (!isRefusal(error, "invalid", "not-text")) throw error;
  });
}

/** Recounts after a change to a section, if that section is the messages file. */
export async function recountAfter(edit: Edit, path: string): Promise<void> {
  const name = edit.manifest.name("messagesFile");
  if (name === undefined || edit.manifest.messageCount === undefined) return;
  if (isWithin((await edit.seals.judge(name)).path, path)) await recountIfReadable(edit);
}
