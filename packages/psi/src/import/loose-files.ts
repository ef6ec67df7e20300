import { chooseCard, othersChats } from "./characters.js";
import type { Collection } from "./collection.js";
import { type Card, damaged, findCard } from "./formats/card-file.js";
import { readCard } from "./formats/card.js";
import { readReturns } from "./formats/psi-return.js";
import { UPLOAD, uploadsFor } from "./formats/sillytavern-files.js";
import { isBranch, isChat, readChat, titleOf } from "./formats/sillytavern.js";
import { progressOver } from "./options.js";
import { candidates } from "./source/candidates.js";
import { headOf, refuseEncoding, type SourceFile, textIn, UTF_16 } from "./source/file.js";

/** Reads cards, chats and returns. Of several characters, the one that is `wanted` is taken. */
export async function readLooseFiles(
  files: readonly SourceFile[],
  collection: Collection,
  wanted: string | undefined,
): Promise<void> {
  const { limits, used, skips } = collection;
  const { cards, chats } = await sortOut(files, collection);
  const card = chooseCard(cards, wanted);
  const leaveOut = (file: SourceFile): void => {
    skips.add("other-character", file.path);
    used.add(file);
  };
  if (card) await readCard(card, files, collection);
  for (const { name, file } of cards) if (name !== card?.name) leaveOut(file);

  const others = await othersChats(chats, { card, cards, wanted }, limits);
  const byPath = new Map(files.map((file) => [file.path, file]));
  const advance = progressOver(chats, collection.options);
  for (const file of chats) {
    used.add(file);
    if (collection.isChosen("sillytavern", titleOf(file), titleOf(file))) {
      if (others.has(file)) leaveOut(file);
      else await readChat(file, uploadsFor(file, byPath), collection);
    }
    advance(file.size);
  }
}

/** Finds the cards, and the chats with their branches last. Returns are read on the way. */
async function sortOut(
  files: readonly SourceFile[],
  collection: Collection,
): Promise<{ cards: Card[]; chats: SourceFile[] }> {
  const { limits, used } = collection;
  const cards: Card[] = [];
  const [chats, branches, broken]: [SourceFile[], SourceFile[], SourceFile[]] = [[], [], []];
  for (const file of candidates(files, /\.(a?png|jsonl?|md|txt|html?)$/i)) {
    if (UPLOAD.test(file.path)) continue;
    const head = await headOf(file);
    const card = await findCard(file, head, limits);
    if (card === "damaged") broken.push(file);
    else if (card) cards.push(card);
    else if (isChat(head)) (isBranch(head) ? branches : chats).push(file);
    else if (!head.includes("\0") && file.size <= limits.textBytes) {
      const text = await textIn(file, limits);
      if (text === undefined && /PSI-RETURN/i.test(head)) refuseEncoding(file);
      if (readReturns(text ?? "", file.path, collection)) used.add(file);
    } else if (UTF_16.test(head)) {
      collection.skips.add("not-text", file.path);
      used.add(file);
    }
  }
  // Beside a sound card, a broken picture may be only a background.
  if (broken[0] && cards.length === 0) throw damaged(broken[0].path);
  for (const file of broken) {
    collection.skips.add("damaged", file.path);
    used.add(file);
  }
  return { cards, chats: [...chats, ...branches] };
}
