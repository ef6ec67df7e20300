import type { Source } from "../seal/seals.js";
import { nameOfMessage, type Note, readNotes } from "./ledger.js";
import { FORGOTTEN, hasOwnWords } from "./redaction.js";

/** What names a message, as a format's reader gives it. */
interface SourceMessage {
  readonly id: string;
  readonly time: number | undefined;
  readonly isUser: boolean;
}

interface Heading {
  readonly id: string;
  readonly title: string;
}

/** What an import must leave out of a pack. */
export class Forgotten {
  readonly #messages: Set<string | undefined>;
  readonly #conversations: Set<unknown>;
  readonly #retitled: Set<string | undefined>;

  constructor(notes: readonly Note[]) {
    this.#messages = new Set(notes.flatMap(({ messages, redacted }) => [...messages, ...redacted]));
    this.#conversations = new Set(notes.flatMap(({ conversations }) => conversations));
    this.#retitled = new Set(notes.flatMap(({ retitled }) => retitled));
  }

  static async in(source: Source): Promise<Forgotten> {
    return new Forgotten(await readNotes(source));
  }

  /**
   * Tells which messages of a conversation were forgotten, or lost a text. If its title did, that is
   * replaced, since each new message would repeat it.
   */
  sift(
    source: string,
    messages: readonly SourceMessage[],
    { id, title }: Heading,
  ): Heading & { isForgotten: (message: SourceMessage) => boolean } {
    const isAmong = (
      names: ReadonlySet<string | undefined>,
      { time, ...message }: SourceMessage,
    ): boolean =>
      names.size > 0 &&
      names.has(
        nameOfMessage({
          id: `${source}:${message.id}`,
          isUser: message.isUser,
          sourceTimestamp: time ? new Date(time).toISOString() : null,
          conversationId: id,
        }),
      );
    const isRetitled = messages.some((message) => isAmong(this.#retitled, message));
    return {
      id: isRetitled && id === title ? FORGOTTEN : id,
      title: isRetitled ? FORGOTTEN : title,
      isForgotten: (message) => this.#conversations.has(id) || isAmong(this.#messages, message),
    };
  }
}

/**
 * Whether a note may hold what a section has forgotten: it has the words around one of the marks.
 * Those are the mark's line, or else its paragraph. A mark with no words around it fits any note.
 */
export function mayRestore(section: string, note: string): boolean {
  if (!section.includes(FORGOTTEN)) return false;
  const fits = (marked: string): boolean => {
    let at = 0;
    return `\n${marked}\n`.split(FORGOTTEN).every((words) => {
      const found = `\n${note}\n`.indexOf(words, at);
      at = found + words.length;
      return found >= 0;
    });
  };
  return section
    .split(/\n\s*\n/)
    .some((paragraph) =>
      paragraph
        .split("\n")
        .some(
          (line) =>
            line.includes(FORGOTTEN) &&
            (hasOwnWords(line)
              ? fits(line)
              : !hasOwnWords(paragraph) || fits(paragraph.replace(/^\n+|\n+$/g, ""))),
        ),
    );
}
