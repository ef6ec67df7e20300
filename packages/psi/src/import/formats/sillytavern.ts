import { nameOf } from "../../container/paths.js";
import { withoutBom } from "../../container/text.js";
import { idFrom } from "../../messages/ids.js";
import type { Limits } from "../../limits.js";
import type { Collection } from "../collection.js";
import type { SourceMessage } from "../conversation.js";
import { refuseEncoding, type SourceFile, textIn } from "../source/file.js";
import { asFields, asFlag, asList, asText, type Fields, parseFields } from "../source/json.js";
import { countUnread, drop, takeText } from "../source/unread.js";
import { withoutReasoning } from "./reasoning.js";
import { readFiles, type Uploads } from "./sillytavern-files.js";
import { timeOf } from "./times.js";

const NOTES = "sillytavern-notes.md";

/** Whether a file begins as a chat does: with its header, or with a message, on one line. */
export function isChat(head: string): boolean {
  return /^\s*\{.*"(chat_metadata|character_name|is_user)"\s*:/.test(head);
}

/** Whether a chat repeats the start of another, which should be read first. */
export function isBranch(head: string): boolean {
  return /"main_chat"\s*:\s*"[^"]/.test(head);
}

/** What a chat is chosen by, and its id. */
export function titleOf({ path }: SourceFile): string {
  return nameOf(path).replace(/\.\w+$/, "");
}

/** The characters of a chat, in the order in which they first appear. */
export async function charactersIn(file: SourceFile, limits: Limits): Promise<string[]> {
  const names = new Set<string>();
  for (const [, line] of await linesOf(file, limits)) names.add(characterOf(line));
  return [...names].filter(Boolean);
}

/** Reads one chat. */
export async function readChat(
  file: SourceFile,
  uploads: Uploads,
  collection: Collection,
): Promise<void> {
  const { skips, limits } = collection;
  const messages: SourceMessage[] = [];
  const repeats = new Map<string, number>();
  let started: number | undefined;
  let character = "";
  for (const [number, line] of await linesOf(file, limits)) {
    character ||= characterOf(line);
    if (typeof line.mes !== "string") {
      if ("chat_metadata" in line || "character_name" in line) {
        started ??= timeOf(line.create_date);
        readHeader(line, collection);
      } else skips.add("bad-line", `${file.path}:${number}`);
    } else if (isProgramsOwn(line)) skips.add("hidden");
    else {
      const [speaker, mes] = [takeText(line, "name"), takeText(line, "mes")];
      const isUser = asFlag(line.is_user) ?? false;
      const time = timeOf(line.send_date);
      // A message has no id, and a file can be renamed or branched. So it is known by who said
      // what and when, and by how often that has happened in this chat.
      const said = idFrom(isUser, speaker, mes, time ?? messages.at(-1)?.id);
      const repeat = (repeats.get(said) ?? 0) + 1;
      repeats.set(said, repeat);
      const content = isUser ? mes : withoutReasoning(mes, skips);
      const files = await readFiles(asFields(line.extra), uploads, collection);
      messages.push({ id: `${said}:${repeat}`, time, isUser, content, speaker, ...files });
      countRest(line, collection);
    }
  }
  if (character) collection.characters.add(character);
  const title = titleOf(file);
  await collection.addConversation({ source: "sillytavern", id: title, title, started, messages });
}

/** The lines that are not blank, with their numbers. One that is no object has no fields. */
async function linesOf(file: SourceFile, limits: Limits): Promise<Iterable<[number, Fields]>> {
  const lines = withoutBom((await textIn(file, limits)) ?? refuseEncoding(file)).split(/\r\n?|\n/);
  return (function* (): Generator<[number, Fields]> {
    for (const [at, text] of lines.entries()) {
      if (text.trim()) yield [at + 1, parseFields(text) ?? {}];
    }
  })();
}

function characterOf(line: Fields): string {
  // Newer versions write this word in place of the name.
  if (typeof line.mes !== "string") return asText(line.character_name).replace(/^unused$/, "");
  const isNarrated = asFields(line.extra).type === "narrator";
  return asFlag(line.is_user) || isNarrated || isProgramsOwn(line) ? "" : asText(line.name);
}

/** `is_system` is also set on a turn that the user only hid from the model. */
function isProgramsOwn({ is_system: isSystem, is_user: isUser, name, extra }: Fields): boolean {
  if (!asFlag(isSystem) || asFlag(isUser)) return false;
  const { type, isSmallSys, tool_invocations: toolCalls } = asFields(extra);
  if (type === "narrator" || type === "assistant_message") return false;
  return (
    Boolean(type) ||
    Boolean(isSmallSys ?? toolCalls) ||
    /^((SillyTavern )?System)?$/i.test(asText(name))
  );
}

function readHeader(header: Fields, collection: Collection): void {
  const metadata = asFields(header.chat_metadata);
  collection.addNote(NOTES, takeText(metadata, "note_prompt"));
  drop(header, "user_name", "character_name", "create_date");
  drop(metadata, "main_chat", "integrity");
  countUnread(header, "chat", collection.skips);
}

/** Counts what a message holds besides what was kept. */
function countRest(line: Fields, { skips }: Collection): void {
  const extra = asFields(line.extra);
  if (extra.reasoning) skips.add("reasoning");
  if (Array.isArray(line.swipes)) {
    skips.add("other-branch", Math.max(0, asList(line.swipes).length - 1));
    drop(line, "swipes", "swipe_info");
  }
  drop(extra, "reasoning", "api", "model", "media_display");
  drop(line, "is_user", "is_system", "send_date", "force_avatar", "original_avatar");
  countUnread(line, "message", skips);
}
