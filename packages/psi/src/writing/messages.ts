import { MESSAGES } from "../container/names.js";
import { parentOf } from "../container/paths.js";
import { encode } from "../container/text.js";
import { isRefusal, PsiError, quote } from "../errors.js";
import { enforce, type Limits } from "../limits.js";
import { toJson, withKey } from "../manifest/edits.js";
import { checkLayout } from "../messages/layout.js";
import { checkValues } from "../messages/lines.js";
import { faultyField, type Message } from "../messages/message.js";
import { withFile } from "../storage/storage.js";
import type { Edit } from "./edit.js";
import { endingOf } from "./ending.js";
import { withNewSection } from "./inventory.js";
import { recountIfReadable } from "./message-count.js";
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
  const { id, timestamp = new Date().toISOString(), ...rest } = given;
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
