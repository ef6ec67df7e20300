import { nameOf } from "../../container/paths.js";
import { PsiError, quote } from "../../errors.js";
import { idFrom } from "../../messages/ids.js";
import type { Collection } from "../collection.js";
import type { Attachment, SourceMessage } from "../conversation.js";
import type { Skips } from "../report.js";
import { asFields, asId, asList, asText, type Fields } from "../source/json.js";
import { countUnread, drop, takeText } from "../source/unread.js";
import { activeBranch } from "./branches.js";
import { readProjectOrMemories } from "./claude-files.js";
import { withoutReasoning } from "./reasoning.js";
import { timeOf } from "./times.js";

/** The keys by which an object of a Claude export is known. */
export const CLAUDE_KEYS = [
  "chat_messages",
  "conversations_memory",
  "project_memories",
  "memory_files",
  "prompt_template",
];

/** Reads one object of the export: a conversation, the memories, or a project. */
export async function readClaude(item: Fields, collection: Collection): Promise<void> {
  if ("chat_messages" in item) await readConversation(item, collection);
  else readProjectOrMemories(item, collection);
}

/** Whether a file only says where the parts of an export can be downloaded. */
export function isIndex(head: string): boolean {
  return /"data_files"\s*:/.test(head) && /"export_url"\s*:/.test(head);
}

/** Says what to do with such a file. */
export function refuseIndex(path: string): never {
  throw new PsiError(
    "invalid",
    `${quote(path)} is only the index of a Claude export. Download the zip at each export_url ` +
      "in it, put them in one folder, and import that folder.",
  );
}

async function readConversation(conversation: Fields, collection: Collection): Promise<void> {
  const { skips } = collection;
  const title = takeText(conversation, "name");
  const started = timeOf(conversation.created_at);
  const id = asId(conversation.uuid) || idFrom(started, asList(conversation.chat_messages)[0]);
  if (!collection.isChosen("claude", id, title)) return;

  let previous = "";
  const turns = asList(conversation.chat_messages).map((value, at) => {
    const message = asFields(value);
    // A conversation can begin before messages named their parents, and go on after.
    const parent = asId(message.parent_message_uuid) || previous;
    previous = asId(message.uuid) || String(at);
    return { id: previous, parent, time: timeOf(message.created_at), message };
  });
  const branch = activeBranch(turns, asId(conversation.current_leaf_message_uuid));
  skips.add("other-branch", turns.length - branch.length);

  const messages = branch.flatMap(({ id: turn, time, message }): SourceMessage | [] => {
    const sender = takeText(message, "sender").toLowerCase();
    const isUser = sender === "human" || sender === "user";
    if (isUser || sender === "assistant") {
      return { id: `${id}:${turn}`, time, isUser, ...readContent(message, isUser, skips) };
    }
    skips.add(sender === "system" ? "hidden" : "unknown-content");
    return [];
  });
  if (turns.length > 0) drop(conversation, "chat_messages");
  drop(conversation, "account");
  countUnread(conversation, "conversation", skips);
  await collection.addConversation({ source: "claude", id, title, started, messages });
}

function readContent(
  message: Fields,
  isUser: boolean,
  skips: Skips,
): Pick<SourceMessage, "content" | "attachments"> {
  const attachments: Attachment[] = asList(message.attachments)
    .map(asFields)
    .map((file) => ({
      name: takeText(file, "file_name"),
      content: takeText(file, "extracted_content"),
    }));
  const texts = readBlocks(message, attachments, skips);

  const held = attachments.filter(({ content }) => content);
  const names = new Set(attachments.map(({ name }) => name));
  // The second list repeats the first.
  const [files = []] = [message.files, message.files_v2]
    .map(asList)
    .sort((a, b) => b.length - a.length);
  const absent = files.filter((file) => !names.has(asText(asFields(file).file_name)));
  skips.add("missing-file", absent.length + attachments.length - held.length);
  if (files.length > 0) drop(message, "files", "files_v2");
  drop(message, "stop_reason");
  countUnread(message, "message", skips);

  const shown = isUser ? texts : texts.map((text) => withoutReasoning(text, skips));
  const content = shown.filter((text) => text.trim()).join("\n\n");
  // A long paste becomes an attachment, and can be all that the message says.
  return content
    ? { content, attachments: held }
    : { content: held[0]?.content ?? "", attachments: held.slice(1) };
}

/** Takes a message's texts out of its blocks, and adds the documents among them to `attachments`. */
function readBlocks(message: Fields, attachments: Attachment[], skips: Skips): string[] {
  const blocks = [message.content ?? []].flat();
  drop(message, "content");
  const texts: string[] = [];
  let isAllText = true;
  for (const value of blocks) {
    const block = typeof value === "string" ? { type: "text", text: value } : asFields(value);
    const type = asText(block.type);
    const document = documentIn(block);
    if (type === "text" || type === "voice_note") {
      texts.push(takeText(block, "text") || takeText(block, "transcript"));
      drop(block, "citations");
      countUnread(block, "message.content", skips);
      continue;
    }
    isAllText = false;
    if (type === "thinking" || type === "redacted_thinking") skips.add("reasoning");
    else if (document) attachments.push(document);
    else skips.add(type.startsWith("tool_") ? "tool" : "unknown-content");
  }
  // The flat text repeats the blocks, with the thinking and the tools mixed in.
  if (isAllText && !texts.some((text) => text.trim())) return [takeText(message, "text")];
  if (!isAllText || isSameText(asText(message.text), texts.join(""))) takeText(message, "text");
  return texts;
}

function isSameText(a: string, b: string): boolean {
  return a === b || a.replace(/\s+/g, "") === b.replace(/\s+/g, "");
}

/** What a tool call writes for the user: an artifact or a file, or the new passage of an edit to one. */
function documentIn({ name: tool, input }: Fields): Attachment | undefined {
  const fields = asFields(input);
  if (!/^(artifacts|create_file|str_replace\w*)$/.test(asText(tool))) return undefined;
  const name = asText(fields.title) || nameOf(asText(fields.path)) || asText(fields.id);
  const content = asText(fields.file_text) || asText(fields.content);
  if (content) return { name, content };
  const passage = asText(fields.new_str);
  return passage ? { name: `${name} (edit)`, content: passage } : undefined;
}
