import { isRefusal, PsiError } from "../errors.js";
import type { Message } from "../messages/message.js";
import { locateMessages, streamMessages } from "../messages/file.js";
import { checkOptions, checkString } from "../options.js";
import type { Gate } from "../seal/gate.js";
import { openPlaces } from "./sections.js";

/** A line of a section, or a message, that holds what was searched for. */
export interface Hit {
  readonly section: string;
  /** Counted from 1. */
  readonly line: number;
  /** The line, or the content of the message. */
  readonly text: string;
  readonly message?: Message;
}

/** Options of a search. */
export interface SearchOptions {
  /** Default false: people seldom remember how a word was capitalised. */
  readonly matchCase?: boolean;
}

/** Finds plain text in the open sections and then in the messages, in any Unicode form. */
export async function* search(
  gate: Gate,
  query: string,
  options: SearchOptions,
): AsyncGenerator<Hit, void> {
  checkString(query, "What is searched for");
  checkOptions(options, { matchCase: "boolean" });
  if (!query) throw new PsiError("invalid", "There is nothing to search for.");
  const literal = query.normalize().replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const pattern = new RegExp(literal, options.matchCase ? "u" : "iu");
  const holds = (text: unknown): text is string =>
    typeof text === "string" && pattern.test(text.normalize());

  const places = await openPlaces(gate);
  const record = await locateMessages(gate);
  for (const place of places) {
    if (place.state !== "file" || place.path === record?.path) continue;
    const whole = await gate.text(place).catch((error: unknown) => {
      if (!isRefusal(error, "not-text", "sealed")) throw error;
    });
    if (!holds(whole)) continue;
    for (const [at, text] of whole.split(/\r?\n/).entries()) {
      if (holds(text)) yield { section: place.name, line: at + 1, text };
    }
  }
  if (record?.state !== "file") return;
  for await (const { lines } of streamMessages(gate)) {
    for (const { number: line, message } of lines) {
      const text = message?.content;
      if (holds(text)) yield { section: record.name, line, text, message };
    }
  }
}
