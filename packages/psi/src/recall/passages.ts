import { remember } from "../collections.js";
import { timeOf } from "../messages/period.js";
import { isLabel, textsOf } from "../messages/texts.js";
import { TIME_WORDS } from "./english.js";
import type { Entry } from "./entries.js";
import { hashOf } from "./terms.js";
import { eachWord } from "./words.js";

/** What ranking needs to know of some passages, as columns. A long entry makes several. */
export interface Passages {
  /** Where the terms of each one end. */
  readonly ends: Uint32Array;
  readonly lines: Uint32Array;
  readonly times: Float64Array;
  /** A hash of its conversation's id. */
  readonly conversations: Int32Array;
  /** An index into `names`. */
  readonly speakers: Uint32Array;
  readonly names: readonly (string | undefined)[];
  readonly traits: Uint8Array;
}

/** The bits of `traits`. */
export const [TELLS_TIME, ASKS] = [1, 2];

/** The most terms of a passage. Words that are further apart seldom belong together. */
const LONGEST = 200;

/** Turns entries into passages, and the terms of all of those in a row. */
export function indexEntries(entries: Iterable<Entry>): [Passages, Int32Array] {
  let terms = new Int32Array(1024);
  let size = 0;
  const add = (term: number): void => {
    if (size === terms.length) {
      const full = terms;
      (terms = new Int32Array(2 * size)).set(full);
    }
    terms[size++] = term;
  };

  const column = (): number[] => [];
  const [ends, lines, times] = [column(), column(), column()];
  const [conversations, speakers, traits] = [column(), column(), column()];
  const names = new Map<string | undefined, number>();
  const titled = new Set<number>();
  for (const entry of entries) {
    const start = size;
    const conversation = "message" in entry ? conversationOf(entry.message.conversationId) : 0;
    const texts = "message" in entry ? textsOf(entry.message) : [{ field: "", text: entry.text }];
    for (const { field, text } of texts) {
      const isNewTitle = field === "conversationTitle" && !titled.has(conversation);
      if (isNewTitle) titled.add(conversation);
      if (isNewTitle || !isLabel(field)) eachWord(text, add);
    }
    const asks = /[?？]\s*$/.test(texts[0]?.text.slice(-4) ?? "") ? ASKS : 0;
    const count = Math.max(1, Math.ceil((size - start) / LONGEST));
    for (let part = 1, at = start; part <= count; part++) {
      const end = start + Math.round(((size - start) * part) / count);
      while (at < end && !TIME_WORDS.has(terms[at]!)) at++;
      traits.push(asks | (at < end ? TELLS_TIME : 0));
      ends.push((at = end));
      lines.push(entry.line);
      times.push(timeOf(entry.origin.timestamp));
      conversations.push(conversation);
      speakers.push(remember(names, entry.origin.speaker?.slice(0, 100), () => names.size));
    }
  }
  const passages = {
    ends: new Uint32Array(ends),
    lines: new Uint32Array(lines),
    times: new Float64Array(times),
    conversations: new Int32Array(conversations),
    speakers: new Uint32Array(speakers),
    names: [...names.keys()],
    traits: new Uint8Array(traits),
  };
  return [passages, terms.slice(0, size)];
}

function conversationOf(id: unknown): number {
  return typeof id === "string" || typeof id === "number" ? hashOf(`${id}`) : 0;
}
