import type { Cursor, MessageLine, Pack } from "@pilpack/psi";
import type { OnProgress } from "../../workers/progress.js";
import { PAGE_MESSAGES, type Turn } from "../contract.js";

/** More of one message than anyone reads in a bubble. */
const MOST_CHARACTERS = 8000;
const BATCHES_PER_REPORT = 16;

/** A pack's messages, of which only the places are kept: each page is read when it is asked for. */
export class Conversation {
  count = 0;
  readonly #pack: Pack;
  /** Where each batch starts, in the file and among the turns. */
  readonly #batches: { readonly cursor: Cursor; readonly first: number }[] = [];

  private constructor(pack: Pack) {
    this.#pack = pack;
  }

  /** Reads through the messages once. `size` is that of their file. */
  static async of(pack: Pack, size: number, onProgress: OnProgress): Promise<Conversation> {
    const conversation = new Conversation(pack);
    for await (const { lines, start } of pack.messages()) {
      const batches = conversation.#batches.push({ cursor: start, first: conversation.count });
      conversation.count += lines.length;
      if (batches % BATCHES_PER_REPORT === 0) onProgress("Reading messages", start.offset / size);
    }
    return conversation;
  }

  async page(page: number): Promise<Turn[]> {
    const from = page * PAGE_MESSAGES;
    const batch = this.#batches.findLast(({ first }) => first <= from);
    if (!batch) return [];
    const skipped = from - batch.first;
    const read: MessageLine[] = [];
    for await (const { lines } of this.#pack.messages(batch.cursor)) {
      if (read.push(...lines) >= skipped + PAGE_MESSAGES) break;
    }
    return read.slice(skipped, skipped + PAGE_MESSAGES).map(turnOf);
  }

  /** The number of the turn that is on a line of the file. Blank lines are no turns. */
  async turnAt(line: number): Promise<number> {
    const batch = this.#batches.findLast(({ cursor }) => cursor.line <= line);
    if (!batch) return 0;
    for await (const { lines } of this.#pack.messages(batch.cursor)) {
      return batch.first + lines.filter(({ number }) => number < line).length;
    }
    return batch.first;
  }
}

function turnOf({ number, text: written, message }: MessageLine): Turn {
  const { content, isUser, timestamp } = message ?? {};
  const text = typeof content === "string" ? content : written;
  const known = isUser === true ? "user" : isUser === false ? "identity" : "unknown";
  return {
    line: number,
    speaker: message ? known : "unreadable",
    text: text.slice(0, MOST_CHARACTERS).toWellFormed(),
    omitted: Math.max(text.length - MOST_CHARACTERS, 0),
    timestamp: typeof timestamp === "string" ? timestamp.slice(0, 40) : undefined,
  };
}
