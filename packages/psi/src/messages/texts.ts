import type { Message } from "./message.js";

/** One of the texts that a message holds. */
export interface MessageText {
  /** Where it is, such as `content` or `attachments.0.name`. A very long one is cut. */
  readonly field: string;
  readonly text: string;
}

/** Fields that file a message and say nothing. A search for "2026" would find every one. */
const FILING = new Set(["id", "timestamp", "sourceTimestamp", "conversationId"]);
const LONGEST_FIELD = 100;

/**
 * Every text of a message, at any depth and in fields that we do not know, with `content` first.
 * Empty ones are left out, as are its ids, its times and the name of the format that it came from.
 */
export function textsOf(message: Message): MessageText[] {
  // A stack, as a line may nest more deeply than calls can.
  const pending: [string, unknown][] = [];
  for (const key of Object.keys(message).reverse()) {
    const isFiling = FILING.has(key) || (key === "source" && "conversationId" in message);
    if (!isFiling && key !== "content") pending.push([key.slice(0, LONGEST_FIELD), message[key]]);
  }
  pending.push(["content", message.content]);

  const texts: MessageText[] = [];
  for (let next; (next = pending.pop());) {
    const [field, value] = next;
    if (typeof value === "string") {
      if (value) texts.push({ field, text: value });
    } else if (typeof value === "object" && value !== null) {
      for (const [key, inner] of Object.entries(value).reverse()) {
        pending.push([`${field}.${key}`.slice(0, LONGEST_FIELD), inner]);
      }
    }
  }
  return texts;
}

/** Whether a field's text is repeated all through a conversation. */
export function isLabel(field: string): boolean {
  return field === "conversationTitle" || field === "speaker";
}
