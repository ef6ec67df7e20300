import { foldName } from "../container/names.js";
import { nameOf, parentOf } from "../container/paths.js";
import { PsiError, quote } from "../errors.js";
import type { Limits } from "../limits.js";
import type { Card } from "./formats/card-file.js";
import { charactersIn, titleOf } from "./formats/sillytavern.js";
import type { SourceFile } from "./source/file.js";

// A SillyTavern profile holds many characters, and a pack is one.

/** The card to import: of the only character that there is, or else of the one that is `wanted`. */
export function chooseCard(cards: readonly Card[], wanted = ""): Card | undefined {
  const [first] = cards;
  const another = cards.find(({ name }) => name !== first?.name);
  const own = another ? cards.filter((card) => goesBy(card, wanted)) : cards;
  if (first && another && own.length === 0) {
    const both = `${quote(first.file.path)} and ${quote(another.file.path)}`;
    const names = `${quote(first.name)} or ${quote(another.name)}`;
    const message = `${both} are different characters. Import one at a time, by its name, such as ${names}.`;
    throw new PsiError("ambiguous", message, "name-needed");
  }
  // Sites offer one card both ways, and the picture holds all that the JSON does.
  return own.find(({ isPicture }) => isPicture) ?? own[0];
}

function goesBy({ name, nickname }: Card, given: string): boolean {
  return given !== "" && [name, nickname].some((own) => foldName(own) === foldName(given));
}

/**
 * The chats that are not the chosen card's. With no card they are those without the character that
 * is `wanted`, if any chat has it: a name can also be a new one.
 */
export async function othersChats(
  chats: readonly SourceFile[],
  {
    card,
    cards,
    wanted = "",
  }: { card: Card | undefined; cards: readonly Card[]; wanted?: string | undefined },
  limits: Limits,
): Promise<Set<SourceFile>> {
  const names = card?.name ? [card.name, card.nickname] : [wanted];
  const isOwn = (name: string): boolean =>
    name !== "" && names.some((own) => foldName(own) === foldName(name));
  const others = new Set<SourceFile>();
  if (!names.some(Boolean) || (!card && chats.length === 1)) return others;
  // A profile names a character's folder of chats after the card's file, and a renaming leaves old chats there.
  const owners = new Map(
    [...cards, ...(card ? [card] : [])].map((each) => [titleOf(each.file), each]),
  );
  for (const chat of chats) {
    const folder = nameOf(parentOf(chat.path));
    const isFiled = nameOf(parentOf(parentOf(chat.path))) === "chats";
    const owner = isFiled ? owners.get(folder) : undefined;
    if (owner ? owner === card : isOwn(folder)) continue;
    const characters = owner ? [] : await charactersIn(chat, limits);
    // In someone else's folder, a character who does not speak first is only a guest.
    const isOwnChat =
      isFiled || characters.includes(folder)
        ? isOwn(characters[0] ?? "")
        : characters.length === 0 || characters.some(isOwn);
    if (!isOwnChat) others.add(chat);
  }
  return card?.name || others.size < chats.length ? others : new Set();
}
