import { foldName, MESSAGES } from "../container/names.js";
import { nameOf } from "../container/paths.js";
import { PsiError, quote } from "../errors.js";
import { mayRestore } from "../forget/imports.js";
import type { MessageLine } from "../messages/lines.js";
import type { Gate } from "../seal/gate.js";
import { type Place, refusal } from "../seal/place.js";
import { countMessages } from "../writing/message-count.js";
import type { Collection } from "./collection.js";
import { RETURN_NAME } from "./formats/psi-return.js";
import { HeldMessages } from "./held-messages.js";
import type { SourceFile } from "./source/file.js";

// What a pack already holds is read through the gate, so no report can tell of anything sealed.

/** The file that imported messages go to. */
export async function messagesPlace(gate: Gate): Promise<Place> {
  const { manifest } = gate;
  const place = await gate.locate(manifest.name("messagesFile") ?? MESSAGES);
  const { name, state } = place;
  if (state === "sealed") {
    throw new PsiError("sealed", `${quote(name)} is sealed, so what is new to it cannot be told.`);
  }
  if (state !== "file" && (state !== "missing" || manifest.messageCount)) throw refusal(place);
  const isNamed = manifest.name("messagesFile") !== undefined;
  if (!isNamed && (state === "file" || manifest.values.messagesFile !== undefined)) {
    throw new PsiError("invalid", `Set messagesFile first, to ${quote(name)} or another file.`);
  }
  return place;
}

/** Visits each line of the pack's messages that is not blank, and counts the messages. */
export async function visitMessages(
  gate: Gate,
  visit: (line: MessageLine) => void,
): Promise<number> {
  const place = await messagesPlace(gate);
  return place.state === "missing" ? 0 : countMessages(gate, place, visit);
}

/** What an import must know of the pack's messages. */
export async function heldMessages(gate: Gate): Promise<HeldMessages> {
  const held = new HeldMessages();
  await visitMessages(gate, ({ message }) => message && held.add(message));
  return held;
}

/** The paragraphs that each section lacks. */
export async function newNotes(
  gate: Gate,
  { notes, skips }: Collection,
): Promise<Map<string, string[]>> {
  const found = new Map<string, string[]>();
  if (notes.size === 0) return found;
  const textOf = async (place: Place): Promise<string> =>
    place.state === "missing" ? "" : `\n${(await gate.text(place)).replaceAll("\r\n", "\n")}\n`;
  // A return is named for the day that it came home, so the same one may be there under any date.
  let returns = "";
  for (const place of await gate.walk()) {
    if (place.state === "file" && RETURN_NAME.test(place.name)) returns += await textOf(place);
  }
  for (const [name, texts] of notes) {
    const place = await gate.locate(name);
    if (place.state === "sealed") {
      skips.add("sealed", name);
      continue;
    }
    const held = RETURN_NAME.test(name) ? returns : await textOf(place);
    const absent = [...texts].filter((text) => !held.includes(`\n${text}\n`));
    const fresh = absent.filter((text) => !mayRestore(held, text));
    skips.add("already-noted", texts.size - absent.length);
    if (fresh.length < absent.length) skips.add("forgotten", name);
    if (fresh.length > 0) found.set(name, fresh);
  }
  return found;
}

/** The pictures that the media folder lacks, or has empty. A picture's name holds its id, so the name tells. */
export async function newPictures(
  gate: Gate,
  { pictures }: Collection,
): Promise<Map<string, SourceFile>> {
  const media = pictures.size > 0 ? await gate.media() : undefined;
  const found = new Map(pictures);
  // Messages that are already in the pack may name a picture as its export did.
  const renamed = new Map(
    Array.from(pictures, ([name, { path }]) => [foldName(nameOf(path)), name]),
  );
  for (const held of (await media?.files()) ?? []) {
    const name = (held.endsWith(".dat") && renamed.get(held)) || foldName(held);
    if (found.has(name) && (await media!.read(held)).length > 0) found.delete(name);
  }
  return found;
}
