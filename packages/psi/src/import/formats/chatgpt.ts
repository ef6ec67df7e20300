import { nameOf } from "../../container/paths.js";
import { idFrom } from "../../messages/ids.js";
import type { Collection, SourceMessage } from "../collection.js";
import type { SkipReason } from "../report.js";
import type { SourceFile } from "../source/file.js";
import { asFields, asId, asList, asText, type Fields } from "../source/json.js";
import { activeBranch } from "./branches.js";
import { timeOf } from "./times.js";

const INSTRUCTIONS = "chatgpt-instructions.md";
const MEMORIES = "chatgpt-memories.md";

/** The keys by which a conversation of a ChatGPT export is known. */
export const CHATGPT_KEYS = ["mapping", "current_node"];

/** The id with which the name of an uploaded or generated file begins, if it is one. */
export function assetIdOf(path: string): string | undefined {
  return /^file[-_][A-Za-z\d]+/.exec(nameOf(path))?.[0];
}

/** Reads one conversation. `assets` are the export's uploaded and generated files, by id. */
export async function readChatGpt(
  conversation: Fields,
  assets: ReadonlyMap<string, SourceFile>,
  collection: Collection,
): Promise<void> {
  const { skips } = collection;
  const title = asText(conversation.title);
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
  const said = new Set(turns.filter(({ message }) => message && !readContext(message, collection)));
  const branch = activeBranch(turns, asId(conversation.current_node)).filter((t) => said.has(t));
  skips.add("other-branch", said.size - branch.length);

  const messages: SourceMessage[] = [];
  /** A picture that a tool made goes with the reply that follows it, or else stands alone. */
  let drawn: SourceMessage | undefined;
  for (const { id: turn, time, message = {} } of branch) {
    const content = asFields(message.content);
    const { role } = asFields(message.author);
    const reason = reasonToSkip(message, role, content.content_type);
    if (reason) skips.add(reason);
    if (reason && (role !== "tool" || reason === "hidden")) continue;

    const { text, pictures } = readParts(content, assets, collection);
    const kept = { id: `${id}:${turn}`, time, isUser: role === "user", content: "", pictures };
    if (reason) {
      if (drawn) for (const picture of pictures) drawn.pictures?.push(picture);
      else if (pictures.length > 0) drawn = kept;
      continue;
    }
    if (drawn && !kept.isUser && text.trim()) kept.pictures = pictures.concat(drawn.pictures ?? []);
    else if (drawn) messages.push(drawn);
    drawn = undefined;
    kept.content = kept.isUser ? text : withLinks(text, message.metadata);
    messages.push(kept);
  }
  if (drawn) messages.push(drawn);
  await collection.addConversation({ source: "chatgpt", id, title, started, messages });
}

function reasonToSkip(message: Fields, role: unknown, kind: unknown): SkipReason | undefined {
  const { metadata, recipient, channel } = message;
  if (kind === "thoughts" || kind === "reasoning_recap" || channel === "analysis") {
    return "reasoning";
  }
  if (role === "system" || asFields(metadata).is_visually_hidden_from_conversation) return "hidden";
  if ((role !== "user" && role !== "assistant") || (recipient ?? "all") !== "all") return "tool";
  return kind === "text" || kind === "multimodal_text" ? undefined : "unknown-content";
}

/** Takes custom instructions and memories, which look like messages. Tells whether it was one. */
function readContext(message: Fields, collection: Collection): boolean {
  const [content, metadata] = [asFields(message.content), asFields(message.metadata)];
  if (content.content_type === "model_editable_context") {
    // Each conversation repeats the list as it stood then, numbered afresh.
    for (const memory of asText(content.model_set_context).split(/^\d+\. (?=\[)/m)) {
      collection.addNote(MEMORIES, memory);
    }
    return true;
  }
  const typed = asFields(metadata.user_context_message_data);
  if (content.content_type !== "user_editable_context" && !metadata.user_context_message_data) {
    return false;
  }
  // The metadata has the user's own words, and the content has them inside ChatGPT's framing.
  collection.addNote(
    INSTRUCTIONS,
    asText(typed.about_user_message) || asText(content.user_profile),
  );
  collection.addNote(
    INSTRUCTIONS,
    asText(typed.about_model_message) || asText(content.user_instructions),
  );
  return true;
}

function readParts(
  { parts }: Fields,
  assets: ReadonlyMap<string, SourceFile>,
  { skips }: Collection,
): { text: string; pictures: SourceFile[] } {
  const texts: string[] = [];
  const pictures: SourceFile[] = [];
  for (const part of asList(parts)) {
    const { content_type: kind, text, asset_pointer: pointer } = asFields(part);
    if (typeof part === "string") texts.push(part);
    else if (kind === "audio_transcription" || kind === "text") texts.push(asText(text));
    else if (kind === "image_asset_pointer") {
      const picture = assets.get(assetIdOf(asText(pointer)) ?? "");
      if (picture) pictures.push(picture);
      else skips.add("missing-file");
    } else skips.add("unknown-content");
  }
  return { text: texts.filter(Boolean).join("\n"), pictures };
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
