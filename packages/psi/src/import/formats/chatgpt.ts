import { idFrom } from "../../messages/ids.js";
import type { Collection } from "../collection.js";
import type { Attachment, SourceMessage } from "../conversation.js";
import type { SkipReason, Skips } from "../report.js";
import type { SourceFile } from "../source/file.js";
import { asFields, asId, asList, asText, type Fields } from "../source/json.js";
import { countUnread, drop, takeText } from "../source/unread.js";
import { activeBranch, type Turn } from "./branches.js";
import { assetIdOf, type Assets } from "./chatgpt-assets.js";
import { canvasIn, reportIn } from "./chatgpt-documents.js";
import { timeOf } from "./times.js";

const INSTRUCTIONS = "chatgpt-instructions.md";
const MEMORIES = "chatgpt-memories.md";

/** The keys by which a conversation of a ChatGPT export is known. */
export const CHATGPT_KEYS = ["mapping", "current_node"];

/** Fields that hold nothing that was said: settings, the account, and what the links were made from. */
const OF_CONVERSATION = [
  "current_node",
  "safe_urls",
  "blocked_urls",
  "voice",
  "memory_scope",
  "conversation_origin",
  "owner",
];
const OF_METADATA = [
  "content_references",
  "citations",
  "search_result_groups",
  "safe_urls",
  "system_hints",
  "search_source",
  "client_reported_search_source",
];

/** Reads one conversation. */
export async function readChatGpt(
  conversation: Fields,
  assets: Assets,
  collection: Collection,
): Promise<void> {
  const { skips } = collection;
  const title = takeText(conversation, "title");
  const started = timeOf(conversation.create_time);
  const mapping = asFields(conversation.mapping);
  const turns = Object.keys(mapping).map((id) => {
    const { parent, message } = asFields(mapping[id]);
    const fields = message ? asFields(message) : undefined;
    return { id, parent: asId(parent), time: timeOf(fields?.create_time), message: fields };
  });
  const id =
    asId(conversation.conversation_id) ||
    asId(conversation.id) ||
    idFrom(
      started ?? title,
      turns.find(({ message }) => message),
    );
  if (!collection.isChosen("chatgpt", id, title)) return;
  if (conversation.is_do_not_remember) {
    skips.add("do-not-remember");
    return;
  }

  // Custom instructions are the account's, and count on any branch.
  const said = new Set(
    turns.filter(({ message }) => message && !readContext(message, assets, collection)),
  );
  const branch = activeBranch(turns, asId(conversation.current_node)).filter((t) => said.has(t));
  skips.add("other-branch", said.size - branch.length);

  const messages = messagesOf(id, branch, assets, collection);
  // Each message has been read, or counted as a whole.
  for (const turn of turns) {
    const node = asFields(mapping[turn.id]);
    if (turn.message === node.message) drop(node, "message");
    drop(node, "parent", "children");
    countUnread(mapping[turn.id], "conversation.mapping", skips);
  }
  if (mapping === conversation.mapping) drop(conversation, "mapping");
  drop(conversation, ...OF_CONVERSATION);
  countUnread(conversation, "conversation", skips);
  await collection.addConversation({ source: "chatgpt", id, title, started, messages });
}

function messagesOf(
  conversationId: string,
  branch: readonly (Turn & { message: Fields | undefined })[],
  assets: Assets,
  collection: Collection,
): SourceMessage[] {
  const { skips } = collection;
  const messages: SourceMessage[] = [];
  const reports = new Set<string>();
  /** A picture or document that a tool made goes with the reply that follows it, or else stands alone. */
  let made: (SourceMessage & { pictures: SourceFile[]; attachments: Attachment[] }) | undefined;
  for (const { id: turn, time, message: stored = {} } of branch) {
    const id = `${conversationId}:${turn}`;
    const report = reportIn(stored);
    const isShown = reasonToSkip(stored) === undefined;
    const message = report && !isShown ? report : stored;
    const { role } = asFields(message.author);
    const reason = reasonToSkip(message);
    if (reason) {
      const attachments = canvasIn(message);
      if (attachments.length === 0) skips.add(reason);
      const isDrawn = role === "tool" && reason !== "hidden";
      const { pictures } = readParts(isDrawn ? asFields(message.content) : {}, assets, collection);
      if (pictures.length + attachments.length === 0) continue;
      made ??= { id, time, isUser: false, content: "", pictures: [], attachments: [] };
      for (const picture of pictures) made.pictures.push(picture);
      for (const attachment of attachments) made.attachments.push(attachment);
      continue;
    }

    const isUser = role === "user";
    const { text, pictures } = readParts(asFields(message.content), assets, collection);
    // A research's state is stored again as it changes.
    if (message === report && reports.size === reports.add(text).size) continue;
    const joined = !isUser && text.trim() ? made : undefined;
    if (made && !joined) messages.push(made);
    made = undefined;
    messages.push({
      id,
      time,
      isUser,
      content: isUser ? text : withLinks(text, message.metadata),
      pictures: pictures.concat(joined?.pictures ?? []),
      attachments: joined?.attachments ?? [],
    });
    countRest(message, assets, skips);
  }
  if (made) messages.push(made);
  return messages;
}

/** Counts what a message holds besides what was read. An upload that the export has is counted as a file. */
function countRest(message: Fields, assets: Assets, skips: Skips): void {
  const metadata = asFields(message.metadata);
  for (const upload of asList(metadata.attachments).map(asFields)) {
    // A picture is a part too, and was counted there.
    const isPicture =
      asText(upload.mime_type ?? upload.mimeType).startsWith("image/") || "width" in upload;
    if (!isPicture && !assets.has(asText(upload.id))) skips.add("missing-file");
    drop(upload, "name", "mimeType", "source");
  }
  drop(message, "author", "recipient", "channel");
  drop(metadata, ...OF_METADATA);
  countUnread(message, "message", skips);
}

function reasonToSkip({
  author,
  content,
  metadata,
  recipient,
  channel,
}: Fields): SkipReason | undefined {
  const [{ role }, { content_type: kind }] = [asFields(author), asFields(content)];
  if (kind === "thoughts" || kind === "reasoning_recap" || channel === "analysis") {
    return "reasoning";
  }
  if (role === "system" || asFields(metadata).is_visually_hidden_from_conversation) return "hidden";
  if ((role !== "user" && role !== "assistant") || (recipient ?? "all") !== "all") return "tool";
  return kind === "text" || kind === "multimodal_text" ? undefined : "unknown-content";
}

/** Takes custom instructions and memories, which look like messages. Tells whether it was one. */
function readContext(message: Fields, assets: Assets, collection: Collection): boolean {
  const [content, metadata] = [asFields(message.content), asFields(message.metadata)];
  if (content.content_type === "model_editable_context") {
    // Each conversation repeats the list as it stood then, numbered afresh.
    for (const memory of takeText(content, "model_set_context").split(/^\d+\. (?=\[)/m)) {
      collection.addNote(MEMORIES, memory);
    }
  } else if (
    content.content_type === "user_editable_context" ||
    metadata.user_context_message_data
  ) {
    // The metadata has the user's own words, and the content has them inside ChatGPT's framing.
    const typed = asFields(metadata.user_context_message_data);
    const [profile, instructions] = [
      takeText(content, "user_profile"),
      takeText(content, "user_instructions"),
    ];
    collection.addNote(INSTRUCTIONS, takeText(typed, "about_user_message") || profile);
    collection.addNote(INSTRUCTIONS, takeText(typed, "about_model_message") || instructions);
  } else return false;
  countRest(message, assets, collection.skips);
  return true;
}

function readParts(
  content: Fields,
  assets: Assets,
  { skips }: Collection,
): { text: string; pictures: SourceFile[] } {
  const texts: string[] = [];
  const pictures: SourceFile[] = [];
  const parts = [content.parts ?? []].flat();
  drop(content, "parts");
  for (const part of parts) {
    const fields = asFields(part);
    const kind = fields.content_type;
    if (typeof part === "string") {
      texts.push(part);
      continue;
    }
    if (kind === "audio_transcription" || kind === "text") texts.push(takeText(fields, "text"));
    else if (kind === "image_asset_pointer") {
      const picture = assets.get(assetIdOf(takeText(fields, "asset_pointer")) ?? "");
      if (picture) pictures.push(picture);
      else skips.add("missing-file");
    } else {
      skips.add("unknown-content");
      continue;
    }
    // The prompt from which a tool drew a picture is that tool's call.
    drop(asFields(fields.metadata), "dalle", "generation");
    drop(fields, "direction");
    countUnread(part, "message.content.parts", skips);
  }
  return { text: texts.filter(Boolean).join("\n") || takeText(content, "text"), pictures };
}

const CITATION = /\ue200[^\ue200\ue201\n]*\ue201|[\ue200-\ue204]|【[\d:]+†[^【】\n]*】/g;
/** A name that the page shows as a link: `entity`, then `["city","Paris",…]`. */
const ENTITY = /^\ue200\w*entity\ue202\[\s*"[^"]*"\s*,\s*"([^"]*)"/;

/** Turns citation marks into the links or names that they stood for, or else drops them. */
function withLinks(text: string, metadata: unknown): string {
  let shown: Map<unknown, string> | undefined;
  return text.replace(CITATION, (mark) => {
    const references = asList(asFields(metadata).content_references);
    shown ??= new Map(references.map(asFields).map((r) => [r.matched_text, asText(r.alt)]));
    return (shown.get(mark) ?? "") || (ENTITY.exec(mark)?.[1] ?? "");
  });
}
