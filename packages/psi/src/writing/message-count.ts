import { isWithin } from "../container/paths.js";
import { isRefusal, PsiError, quote } from "../errors.js";
import { withKey } from "../manifest/edits.js";
import { locateMessages, streamMessages } from "../messages/file.js";
import { checkLayout } from "../messages/layout.js";
import type { MessageLine } from "../messages/lines.js";
import { Gate } from "../seal/gate.js";
import type { Place } from "../seal/place.js";
import { withFile } from "../storage/storage.js";
import type { Edit } from "./edit.js";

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

/** Counts the messages that a killed writer had appended. A count that is too high may tell of a loss, and stays. */
export async function catchUpCount(edit: Edit): Promise<void> {
  const gate = new Gate(edit.seals);
  const claimed = edit.manifest.messageCount;
  const place = await locateMessages(gate);
  if (claimed === undefined || place?.state !== "file") return;
  const count = await countMessages(gate, place).catch((error: unknown) => {
    if (isRefusal(error, "invalid", "not-text", "limit")) return claimed;
    throw error;
  });
  if (count > claimed) await edit.commit(withKey(edit.manifest, "messageCount", `${count}`));
}
