import { decode as decodeText } from "png-chunk-text";
import extractChunks from "png-chunks-extract";
import { nameOf, parentOf, join } from "../../container/paths.js";
import { decode, withoutBom } from "../../container/text.js";
import { PsiError, quote } from "../../errors.js";
import type { Limits } from "../../limits.js";
import { openBytes } from "../../storage/memory-tree.js";
import type { Collection, NewSection } from "../collection.js";
import { jsonWithoutKeys } from "../../keys/remove.js";
import { bytesOf, refuseEncoding, type SourceFile, textIn } from "../source/file.js";
import { asFields, asList, asText, type Fields, parseFields } from "../source/json.js";
import { isPng, pngChunks, withoutTextChunks } from "./png.js";

/** A character card, and the file that it came in. */
export interface Card {
  readonly file: SourceFile;
  readonly isPicture: boolean;
  readonly name: string;
  readonly json: string;
  readonly fields: Fields;
}

/** The card in a PNG or a JSON file, if it holds one. */
export async function findCard(
  file: SourceFile,
  head: string,
  limits: Limits,
): Promise<Card | undefined> {
  const isPicture = isPng(head);
  const looksLikeOne = /^\s*\{/.test(head) && /"(spec|description|first_mes)"\s*:/.test(head);
  if (!isPicture && !looksLikeOne) return undefined;
  const json = isPicture
    ? cardText(await bytesOf(file, limits), file.path)
    : ((await textIn(file, limits)) ?? refuseEncoding(file));
  if (json === undefined) return undefined;
  const top = parseFields(json);
  if (!top && (isPicture || /"(first_mes|chara_card_v\d)"/.test(json))) throw damaged(file.path);
  // The fields on top are for old readers, and can be a notice that says only to upgrade.
  const fields = { ...top, ...asFields(top?.data) };
  const isCard =
    isPicture ||
    asText(top?.spec).startsWith("chara_card") ||
    ["first_mes", "personality", "mes_example"].some((key) => key in fields);
  const name = asText(fields.name).trim() || asText(top?.name).trim();
  return isCard ? { file, isPicture, name, json: withoutBom(json), fields } : undefined;
}

function damaged(path: string): PsiError {
  return new PsiError("invalid", `${quote(path)} is damaged, or its JSON is not valid.`);
}

function cardText(png: Uint8Array, path: string): string | undefined {
  try {
    pngChunks(png); // The library would allocate whatever length a chunk claims.
    const texts = extractChunks(png).flatMap(({ name, data }) =>
      name === "tEXt" ? decodeText(data) : [],
    );
    const under = (wanted: string): string | undefined =>
      texts.find(({ keyword }) => keyword.toLowerCase() === wanted)?.text;
    const base64 = under("ccv3") ?? under("chara");
    if (base64 === undefined) return undefined;
    return decode(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))) ?? "";
  } catch {
    throw damaged(path);
  }
}

/** Makes a persona of a card. Its words are rearranged, and none are added. */
export async function readCard(
  card: Card,
  files: readonly SourceFile[],
  collection: Collection,
): Promise<void> {
  const { fields } = card;
  const character = asText(fields.nickname).trim() || card.name || collection.options.name;
  const section = (name: string, booted: boolean, ...values: unknown[]): NewSection[] => {
    const texts = values.map((value) => withMacros(asText(value), character).trim());
    const text = texts.filter(Boolean).join("\n\n");
    return text ? [{ name, booted, text: `${text}\n` }] : [];
  };
  const lore = asList(asFields(fields.character_book).entries).map(asFields);
  const isBooted = ({ constant, enabled }: Fields): boolean =>
    constant === true && enabled !== false;

  const sections = [
    ...section("system_prompt.md", true, fields.system_prompt),
    ...section("identity_prompt.md", true, fields.description),
    ...section("baseline.md", true, fields.personality),
    ...section("scenario.md", true, fields.scenario),
    ...section("lore.md", true, lore.filter(isBooted).map(loreText).join("\n\n")),
    ...section("voice.md", true, fields.mes_example),
    ...section("instructions.md", true, fields.post_history_instructions),
    ...section(
      "greetings.md",
      false,
      [fields.first_mes, ...asList(fields.alternate_greetings)]
        .filter((greeting) => asText(greeting))
        .join("\n\n---\n\n"),
    ),
    ...section(
      "lorebook.md",
      false,
      lore
        .filter((entry) => !isBooted(entry))
        .map((entry) => `## ${asList(entry.keys).map(asText).join(", ")}\n\n${loreText(entry)}`)
        .join("\n\n"),
    ),
    ...section("creator_notes.md", false, fields.creator_notes),
    { name: "card.json", booted: false, text: collection.jsonWithoutKeys(card.json, "card.json") },
  ];
  collection.addPersona("card", { name: card.name, sections });
  collection.used.add(card.file);

  if (card.isPicture) {
    collection.addPicture(
      await pictureOf(card, collection.limits),
      nameOf(card.file.path).replace(/(\.png)?$/i, ".png"),
    );
  }
  // A card that comes as a zip names the pictures in it. The scheme is misspelt in the format.
  const embedded = new Set(
    asList(fields.assets).map((asset) =>
      join(parentOf(card.file.path), asText(asFields(asset).uri).replace(/^embedd?ed:\/\//, "")),
    ),
  );
  for (const file of files) if (embedded.has(file.path)) collection.addPicture(file);
}

/** A card's PNG as it came, unless the card in it holds a key. */
async function pictureOf({ file, json }: Card, limits: Limits): Promise<SourceFile> {
  if (jsonWithoutKeys(json) === json) return file;
  const bytes = withoutTextChunks(await bytesOf(file, limits));
  return { ...file, size: bytes.length, open: () => Promise.resolve(openBytes(bytes)) };
}

/** An entry's text, without the lines that tell a chat program where to put it. */
function loreText({ content }: Fields): string {
  return asText(content).replace(/^@@.*\n?/gm, "");
}

const MACRO =
  /\{\{(char|user|original|(?:\/\/|comment:|hidden_key:)[^{}]*)\}\}|<(bot|char|user)>/gi;

/** Fills in the two names, and drops comments and the place-holder for a host's own prompt. */
function withMacros(text: string, character: string | undefined): string {
  return text.replaceAll("\r\n", "\n").replace(MACRO, (macro, braced?: string, angled?: string) => {
    const word = (braced ?? angled)!.toLowerCase();
    if (word === "char" || word === "bot") return character ?? macro;
    return word === "user" ? "User" : "";
  });
}
