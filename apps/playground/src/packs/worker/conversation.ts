import { type Cursor, type MessageLine, type MessageText, type Pack, textsOf } from "@pilpack/psi";
import type { OnProgress } from "../../workers/progress.js";
import {
  PAGE_MESSAGES,
  type Passage,
  PASSAGE_CHARACTERS,
  type SearchTarget,
  type Turn,
} from "../contract.js";
import { splitAtMatch } from "../match.js";

/** What is shown around a match: no more than fits on a phone. */
const AROUND_MATCH = 200;
const BATCHES_PER_REPORT = 16;

/** A pack's messages, of which only the places are kept: each page is read when it is asked for. */
export class Conversation {
  readonly counts = { turns: 0, messages: 0 };
  readonly #pack: Pack;
  /** Where each batch starts, in the file and among the turns. */
  readonly #batches: { readonly cursor: Cursor; readonly first: number }[] = [];

  /** The first turn of each day, by the date that is written on it. */
  readonly #days = new Map<string, number>();

  private constructor(pack: Pack) {
    this.#pack = pack;
  }

  /** Reads through the messages once. `size` is that of their file. */
  static async of(pack: Pack, size: number, onProgress: OnProgress): Promise<Conversation> {
    const conversation = new Conversation(pack);
    for await (const { lines, start } of pack.messages()) {
      const batches = conversation.#batches.push({
        cursor: start,
        first: conversation.counts.turns,
      });
      for (const line of lines) conversation.#count(line);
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

  /** The turn that a search found, and the passage around its match. */
  async find({ line, query }: SearchTarget): Promise<{ turn: number; passage: Passage }> {
    const { turn, text } = await this.#on(line);
    const [before, match] = splitAtMatch(text, query);
    // A recalled message need not hold the question's very words.
    if (!match) return { turn, passage: passageOf(text, 0) };
    const from = Math.max(before.length - AROUND_MATCH, 0);
    return { turn, passage: passageOf(text, from, before.length + match.length + AROUND_MATCH) };
  }

  async passage(line: number, from: number): Promise<Passage> {
    return passageOf((await this.#on(line)).text, from);
  }

  /** The first turn on a day or after it, or else the last. */
  turnOn(day: string): number {
    const next = [...this.#days.keys()].sort().find((each) => each >= day);
    return this.#days.get(next ?? "") ?? this.counts.turns - 1;
  }

  #count({ message }: MessageLine): void {
    const { timestamp } = message ?? {};
    const day = typeof timestamp === "string" && /^\d{4}-\d\d-\d\d/.exec(timestamp)?.[0];
    if (day && !this.#days.has(day)) this.#days.set(day, this.counts.turns);
    this.counts.turns++;
    if (message) this.counts.messages++;
  }

  /** The turn that is on a line of the file. Blank lines are no turns. */
  async #on(line: number): Promise<{ turn: number; text: string }> {
    const batch = this.#batches.findLast(({ cursor }) => cursor.line <= line);
    let turn = batch?.first ?? 0;
    // A reading from a cursor is not cut into the same batches as the first one was.
    for await (const { lines } of batch ? this.#pack.messages(batch.cursor) : []) {
      const at = lines.findIndex(({ number }) => number === line);
      if (at >= 0) return { turn: turn + at, text: textOf(lines[at]!) };
      turn += lines.length;
    }
    return { turn: 0, text: "" };
  }
}

/** The fields that a bubble shows in places of their own. */
const SHOWN_APART = /^(content|speaker|conversationTitle|media\.\d+)$/;

/** Every text that a search can find, in the form in which it is searched, so that a match's place is the same. */
function textOf({ text, message }: MessageLine): string {
  if (typeof message?.content !== "string") return text.normalize();
  const others = textsOf(message).filter(({ field }) => !SHOWN_APART.test(field));
  return (message.content + others.map(labelled).join("")).normalize();
}

function labelled({ field, text }: MessageText): string {
  if (/^attachments\.\d+\.content$/.test(field)) return `\n${text}`;
  return `\n\n${/^attachments\.\d+\.name$/.test(field) ? "Attachment" : field}: ${text}`;
}

function passageOf(text: string, from: number, to = from + PASSAGE_CHARACTERS): Passage {
  return {
    text: text.slice(from, to).toWellFormed(),
    before: from,
    after: Math.max(text.length - to, 0),
  };
}

function turnOf(line: MessageLine): Turn {
  const { isUser, timestamp, media, speaker, conversationTitle } = line.message ?? {};
  const known = isUser === true ? "user" : isUser === false ? "identity" : "unknown";
  const pictures = Array.isArray(media) ? media.filter((name) => typeof name === "string") : [];
  return {
    line: line.number,
    speaker: line.message ? known : "unreadable",
    name: typeof speaker === "string" ? speaker : undefined,
    title: typeof conversationTitle === "string" ? conversationTitle : undefined,
    passage: passageOf(textOf(line), 0),
    pictures,
    timestamp: typeof timestamp === "string" ? timestamp.slice(0, 40) : undefined,
  };
}
