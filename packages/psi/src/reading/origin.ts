import type { Message } from "../messages/message.js";
import type { Gate } from "../seal/gate.js";

/** When a text was said, and by whom, as far as the pack tells. */
export interface Origin {
  /** A message's `timestamp`, or the day in the name of a section such as `2026-11-03.md`. */
  readonly timestamp?: string;
  /** A message's `speaker`, or else "user" or the identity's name. */
  readonly speaker?: string;
}

/** The origin of a message. */
export function originOfMessage({ manifest }: Gate, message: Message): Origin {
  const { timestamp, speaker: named, isUser } = message;
  const role = isUser ? "user" : (manifest.name("identityName") ?? "identity");
  const speaker = typeof named === "string" && named ? named : typeof isUser === "boolean" && role;
  return { ...(typeof timestamp === "string" && { timestamp }), ...(speaker && { speaker }) };
}

/** The origin of a section's text. */
export function originOfSection(name: string): Origin {
  const timestamp = /(?<!\d)\d{4}-\d\d-\d\d(?!\d)/.exec(name)?.[0];
  return timestamp ? { timestamp } : {};
}
