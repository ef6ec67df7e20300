import { nameOf } from "../../container/paths.js";
import { withoutBom } from "../../container/text.js";
import { idFrom } from "../../messages/ids.js";
import type { Collection, SourceMessage } from "../collection.js";
import { refuseEncoding, type SourceFile, textIn } from "../source/file.js";
import { asFields, asList, asText, parseFields } from "../source/json.js";
import { withoutReasoning } from "./reasoning.js";
import { timeOf } from "./times.js";

/** Whether a file begins as a chat does: with its header, or with a message, on one line. */
export function isChat(head: string): boolean {
  return /^\s*\{.*"(chat_metadata|character_name|is_user)"\s*:/.test(head);
}

/** Whether a chat repeats the start of another, which should be read first. */
export function isBranch(head: string): boolean {
  return /"main_chat"\s*:\s*"[^"]/.test(head);
}

/** Reads one chat. */
export async function readChat(file: SourceFile, collection: Collection): Promise<void> {
  const { skips, limits } = collection;
  const title = nameOf(file.path).replace(/\.\w+$/, "");
  collection.used.add(file);
  if (!collection.isChosen("sillytavern", title, title)) return;
  const lines = withoutBom((await textIn(file, limits)) ?? refuseEncoding(file)).split("\n");

  const messages: SourceMessage[] = [];
  const repeats = new Map<string, number>();
  let started: number | undefined;
  let character = "";
  for (const [at, text] of lines.entries()) {
    if (!text.trim()) continue;
    const line = parseFields(text) ?? {};
    const { name, mes, is_user: isUser } = line;
    if (typeof mes !== "string") {
      if ("chat_metadata" in line || "character_name" in line) {
        started ??= timeOf(line.create_date);
        // Newer versions write this word in place of the name.
        if (line.character_name !== "unused") character ||= asText(line.character_name);
      } else skips.add("bad-line", `${file.path}:${at + 1}`);
    } else if (line.is_system === true) skips.add("hidden");
    else {
      const speaker = asText(name);
      const time = timeOf(line.send_date);
      const extra = asFields(line.extra);
      if (isUser !== true) character ||= speaker;
      if (extra.reasoning) skips.add("reasoning");
      skips.add("missing-file", asList(extra.media).length + Number(Boolean(extra.image)));
      skips.add("other-branch", Math.max(0, asList(line.swipes).length - 1));
      // A message has no id, and a file can be renamed or branched. So it is known by who said
      // what and when, and by how often that has happened in this chat.
      const said = idFrom(isUser === true, speaker, mes, time ?? messages.at(-1)?.id);
      const repeat = (repeats.get(said) ?? 0) + 1;
      repeats.set(said, repeat);
      const content = isUser === true ? mes : withoutReasoning(mes, skips);
      messages.push({ id: `${said}:${repeat}`, time, isUser: isUser === true, content, speaker });
    }
  }
  if (character) collection.characters.add(character);
  await collection.addConversation({ source: "sillytavern", id: title, title, started, messages });
}
