import { withoutKeys } from "../keys/remove.js";

/** The formats that can be imported. A message's `source` is one of these. */
export type Format = "chatgpt" | "claude" | "soul" | "card" | "sillytavern" | "psi-return";

/** Every reason for which something stays out of the pack, and what it counts. */
export const SKIP_REASONS = {
  "already-there": "messages that the pack already has",
  "already-noted": "instructions, memories and returns that the pack already holds",
  forgotten: "forgotten messages, and additions that may repeat a section's [forgotten]",
  "not-chosen": "conversations that were not chosen",
  "other-character": "cards and chats of other characters",
  "do-not-remember": "conversations that were marked to be forgotten",
  "empty-conversation": "conversations with no message to keep",
  "other-branch": "messages off the active branch",
  hidden: "system and hidden messages",
  reasoning: "passages of hidden reasoning",
  tool: "tool calls and their output",
  empty: "empty messages",
  "unknown-content": "messages or parts of a kind that is not text",
  "unknown-field": "texts in fields that the import does not read",
  "card-only": "texts that are kept only in card.json",
  "missing-file": "pictures and attachments that the source does not hold",
  key: "keys and tokens, replaced by [key removed]",
  "conflict-markers": "sections with git's conflict markers, kept with a space before each",
  "bad-line": "lines that are not a whole message",
  "unclosed-block": "PSI-RETURN blocks that are never closed",
  "empty-block": "PSI-RETURN blocks with nothing filled in",
  "around-block": "files with text around their PSI-RETURN blocks",
  persona: "personas of an identity that already has one",
  sealed: "additions to what the pack has sealed",
  private: "files of account details or credentials, and dotfiles",
  pack: ".psi packs, which are copied and never imported",
  link: "links that were not followed",
  "not-text": "files that are not UTF-8 text",
  damaged: "pictures that are damaged",
  "too-large": "documents past the limit textBytes",
  "bad-name": "files with a name that a section cannot have",
  "other-file": "other files",
} as const;

/** Why something stayed out of the pack. */
export type SkipReason = keyof typeof SKIP_REASONS;

/** All that stayed out for one reason. */
export interface Skipped {
  readonly reason: SkipReason;
  readonly count: number;
  /** The first 100 files, places in files or fields that they are in, each once. */
  readonly names: string[];
}

/** A conversation of the source that has messages to keep. */
export interface ConversationSummary {
  /** What `only` and `except` take. */
  readonly id: string;
  readonly title: string;
  readonly source: Format;
  /** The time of its first message, in ISO 8601. */
  readonly started: string;
  readonly messages: number;
  /** How many of them the pack did not have. */
  readonly newMessages: number;
}

/** What an import adds to the pack, and what it leaves out. */
export interface ImportReport {
  readonly formats: Format[];
  /** Undefined only in the preview of a new pack that still needs a `name`. */
  readonly identityName: string | undefined;
  readonly isNewPack: boolean;
  /** The sections that are made or added to. `from` is a workspace's own name for one, if that differs. */
  readonly sections: { readonly name: string; readonly booted: boolean; readonly from?: string }[];
  /** How many messages are added. */
  readonly messages: number;
  /** How many pictures are added to the media folder. */
  readonly pictures: number;
  /** How many of the pack's own messages gain pictures or attachments that they lacked. */
  readonly completed: number;
  /** Oldest first. */
  readonly conversations: ConversationSummary[];
  readonly skipped: Skipped[];
}

const MOST_NAMED = 100;

/** Counts what is skipped, by reason. */
export class Skips {
  readonly #found = new Map<SkipReason, { count: number; names: Set<string> }>();

  /** Notes one thing by its name, or a number of things. */
  add(reason: SkipReason, what: string | number = 1): void {
    if (what === 0) return;
    const found = this.#found.get(reason) ?? { count: 0, names: new Set<string>() };
    this.#found.set(reason, found);
    found.count += typeof what === "number" ? what : 1;
    if (typeof what === "string" && found.names.size < MOST_NAMED) found.names.add(what);
  }

  list(): Skipped[] {
    return (Object.keys(SKIP_REASONS) as SkipReason[]).flatMap((reason) => {
      const found = this.#found.get(reason);
      return found
        ? {
            reason,
            count: found.count,
            names: Array.from(found.names, (name) => withoutKeys(name)),
          }
        : [];
    });
  }
}
