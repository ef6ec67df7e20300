import { PsiError, quote } from "../../errors.js";
import { idFrom } from "../../messages/ids.js";
import type { Attachment, Collection, SourceMessage } from "../collection.js";
import type { Skips } from "../report.js";
import { asFields, asId, asList, asText, type Fields } from "../source/json.js";
import { activeBranch } from "./branches.js";
import { withoutReasoning } from "./reasoning.js";
import { timeOf } from "./times.js";

const INSTRUCTIONS = "claude-instructions.md";
const MEMORIES = "claude-memories.md";

/** The keys by which an object of a Claude export is known. */
export const CLAUDE_KEYS = [
  "chat_messages",
  "conversations_memory",
  "project_memories",
  "prompt_template",
];

/** Reads one object of the export: a conversation, the memories, or a project. */
export async function readClaude(item: Fields, collection: Collection): Promise<void> {
  if ("chat_messages" in item) return readConversation(item, collection);
  collection.formats.add("claude");
  collection.addNote(INSTRUCTIONS, asText(item.prompt_template));
  for (const memory of [
    item.conversations_memory,
    ...Object.values(asFields(item.project_memories)),
  ]) {
    collection.addNote(MEMORIES, asText(memory));
  }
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
  const title = asText(conversation.name);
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
    const sender = asText(message.sender).toLowerCase();
    const isUser = sender === "human" || sender === "user";
    if (isUser || sender === "assistant") {
      return { id: `${id}:${turn}`, time, isUser, ...readContent(message, isUser, skips) };
    }
    skips.add("hidden");
    return [];
  });
  await collection.addConversation({ source: "claude", id, title, started, messages });
}

function readContent(
  message: Fields,
  isUser: boolean,
  skips: Skips,
): Pick<SourceMessage, "content" | "attachments"> {
  const blocks = asList(message.content).map(asFields);
  // Beside blocks, the flat text has the thinking mixed in.
  const texts = blocks.length > 0 ? [] : [asText(message.text)];
  const attachments: Attachment[] = asList(message.attachments)
    .map(asFields)
    .map((file) => ({ name: asText(file.file_name), content: asText(file.extracted_content) }));
  for (const { type, text, name, input } of blocks) {
    const { title, content } = asFields(input);
    if (type === "text" || type === "voice_note") texts.push(asText(text));
    else if (type === "thinking" || type === "redacted_thinking") skips.add("reasoning");
    else if (name === "artifacts" && asText(content)) {
      attachments.push({ name: asText(title), content: asText(content) });
    } else skips.add(/^tool_/.test(asText(type)) ? "tool" : "unknown-content");
  }

  const held = attachments.filter(({ content }) => content);
  const names = new Set(attachments.map(({ name }) => name));
  const files = asList(message.files).filter(
    (file) => !names.has(asText(asFields(file).file_name)),
  );
  skips.add("missing-file", files.length + attachments.length - held.length);
  const shown = isUser ? texts : texts.map((text) => withoutReasoning(text, skips));
  const content = shown.filter((text) => text.trim()).join("\n\n");
  // A long paste becomes an attachment, and can be all that the message says.
  return content
    ? { content, attachments: held }
    : { content: held[0]?.content ?? "", attachments: held.slice(1) };
}
