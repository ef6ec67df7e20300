import type { Format } from "./report.js";
import type { SourceFile } from "./source/file.js";

/** A document that went with a message. */
export interface Attachment {
  readonly name: string;
  readonly content: string;
}

/** A message as a format's reader gives it. */
export interface SourceMessage {
  /** The same in every export that holds the message, and no other message's in that format. */
  readonly id: string;
  readonly time: number | undefined;
  readonly isUser: boolean;
  readonly content: string;
  readonly speaker?: string;
  readonly pictures?: SourceFile[];
  readonly attachments?: Attachment[];
}

/** The active branch of a conversation. */
export interface Conversation {
  readonly source: Format;
  readonly id: string;
  readonly title: string;
  readonly started: number | undefined;
  readonly messages: readonly SourceMessage[];
}
