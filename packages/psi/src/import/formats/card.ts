import { nameOf, parentOf, join } from "../../container/paths.js";
import type { Collection, NewSection } from "../collection.js";
import type { SourceFile } from "../source/file.js";
import { asFields, asFlag, asList, asText, type Fields, parseFields } from "../source/json.js";
import { countUnread, drop, takeText, takeTexts } from "../source/unread.js";
import { type Card, fieldsOf } from "./card-file.js";
import { COVER } from "./charx.js";

const WHOLE_CARD = "card.json";
/** What a catalogue says of a card, which nobody looks for in a section. */
const LABELS = [
  "spec",
  "name",
  "nickname",
  "tags",
  "creator",
  "source",
  "avatar",
  "chat",
  "create_date",
  "talkativeness",
];

/** Makes a persona of a card. Its words are rearranged, and none are added. */
export async function readCard(
  card: Card,
  files: readonly SourceFile[],
  collection: Collection,
): Promise<void> {
  // First, since a macro that is filled in could hide where a key starts.
  const json = collection.jsonWithoutKeys(card.json, WHOLE_CARD);
  const fields = fieldsOf(parseFields(json) ?? {});
  const character = card.nickname || card.name || collection.options.name;
  const section = (
    name: string,
    booted: boolean,
    texts: string[],
    between = "\n\n",
  ): NewSection[] => {
    const filled = texts.map((text) => withMacros(text, character).trim());
    const text = filled.filter(Boolean).join(between);
    return text ? [{ name, booted, text: `${text}\n` }] : [];
  };
  const texts = (...keys: string[]): string[] => keys.flatMap((key) => takeTexts(fields, key));
  const lore = loreOf(fields);
  const extensions = asFields(fields.extensions);
  const note = [
    ...takeTexts(extensions, "depth_prompt"),
    ...takeTexts(asFields(extensions.depth_prompt), "prompt"),
  ];
  const greetings = texts("first_mes", "alternate_greetings", "group_only_greetings");

  const sections = [
    ...section("system_prompt.md", true, texts("system_prompt")),
    ...section("identity_prompt.md", true, texts("description")),
    ...section("baseline.md", true, texts("personality")),
    ...section("scenario.md", true, texts("scenario")),
    ...section("lore.md", true, lore.booted),
    ...section("voice.md", true, texts("mes_example")),
    ...section("character_note.md", true, note),
    ...section("instructions.md", true, texts("post_history_instructions")),
    ...section("greetings.md", false, greetings, "\n\n---\n\n"),
    ...section("lorebook.md", false, lore.others),
    ...section("creator_notes.md", false, [...new Set(texts("creator_notes", "creatorcomment"))]),
    { name: WHOLE_CARD, booted: false, text: json },
  ];
  collection.addPersona("card", { name: card.name, sections });
  collection.used.add(card.file);
  await addPictures(card, fields, files, collection);
  drop(fields, ...LABELS);
  drop(extensions, "talkativeness");
  countUnread(fields, "card", collection.skips, "card-only");
}

/** The texts of the lore entries that always apply, and those of the others under their keywords. */
function loreOf(fields: Fields): { booted: string[]; others: string[] } {
  const [booted, others]: [string[], string[]] = [[], []];
  const book = asFields(fields.character_book);
  // Some editors write the entries as an object, by number.
  for (const entry of [...asList(book.entries), ...Object.values(asFields(book.entries))].map(
    asFields,
  )) {
    // Lines that begin with @@ tell a chat program where to put the entry.
    const text = takeTexts(entry, "content")
      .join("\n")
      .replace(/^@@.*\n?/gm, "");
    const keys = [...takeTexts(entry, "keys"), ...takeTexts(entry, "key")];
    const isOn = asFlag(entry.enabled) ?? !asFlag(entry.disable);
    if (isOn && asFlag(entry.constant)) booted.push(text);
    else others.push(`## ${keys.join(", ")}\n\n${text}`);
    drop(entry, "enabled", "disable", "constant", "position");
  }
  return { booted, others };
}

async function addPictures(
  { file, isPicture }: Card,
  fields: Fields,
  files: readonly SourceFile[],
  collection: Collection,
): Promise<void> {
  if (isPicture) await collection.addPicture(file, nameOf(file.path).replace(/(\.png)?$/i, ".png"));
  const byPath = new Map(files.map((each) => [each.path, each]));
  const beside = (path: string): SourceFile | undefined =>
    byPath.get(join(parentOf(file.path), path));
  const cover = beside(COVER);
  if (cover) await collection.addPicture(cover);
  for (const asset of asList(fields.assets).map(asFields)) {
    if (asText(asset.uri).startsWith("data:")) continue;
    const uri = takeText(asset, "uri");
    // A card that comes as a zip names the pictures in it. The scheme is misspelt in the format.
    const picture = beside(uri.replace(/^embedd?ed:\/\//, ""));
    if (picture) await collection.addPicture(picture);
    else if (uri !== "ccdefault:") collection.skips.add("missing-file");
    drop(asset, "name", "ext");
  }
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
