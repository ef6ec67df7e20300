import type { Message } from "../messages/message.js";
import type { Origin } from "./origin.js";

/** A place in a section, or a message, that holds what was looked for. */
export interface Hit extends Origin {
  readonly section: string;
  /** Counted from 1. */
  readonly line: number;
  /** The line, or the text of the message that holds it. */
  readonly text: string;
  /** The match and what is around it, on one line. */
  readonly excerpt: string;
  /** Which text of the message that is, such as `content` or `attachments.0.content`. */
  readonly field?: string;
  readonly message?: Message;
}

/** A hit as `SECTION:LINE: TIME SPEAKER [FIELD]: EXCERPT`. A section's has only the ends of that. */
export function describeHit({ section, line, timestamp, speaker, field, excerpt }: Hit): string {
  const told = field === undefined ? [] : [timestamp, speaker, field !== "content" && `[${field}]`];
  const origin = told.filter(Boolean).join(" ").replace(/\s+/g, " ");
  return `${section}:${line}: ${origin && `${origin}: `}${excerpt}`;
}
