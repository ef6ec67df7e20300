import { parseLines, splitLines } from "../messages/lines.js";
import type { Message } from "../messages/message.js";
import { originOfMessage, type Origin, originOfSection } from "../reading/origin.js";
import type { Gate } from "../seal/gate.js";

/** What can be recalled: a message, or a paragraph of a section. */
export type Entry = { readonly line: number; readonly origin: Origin } & (
  { readonly message: Message } | { readonly text: string }
);

/** A heading, an item of a list or a row of a table. */
const STANDS_ALONE = /^\s*(#{1,6}\s|[-*+]\s|\d+[.)]\s|\|)/;
/** Past this many characters, a paragraph ends with its line. */
const LONG_PARAGRAPH = 600;

/** The paragraphs of a section. */
export function* paragraphsOf(section: string, whole: string): Generator<Entry, void> {
  const origin = originOfSection(section);
  let open: { line: number; origin: Origin; text: string } | undefined;
  let line = 0;
  for (const [written] of whole.matchAll(/[^\n]*\n?/g)) {
    const text = written.replace(/\r?\n$/, "");
    line++;
    const isBlank = !text.trim();
    if (open && !isBlank && open.text.length < LONG_PARAGRAPH && !STANDS_ALONE.test(text)) {
      open.text += `\n${text}`;
    } else {
      if (open) yield open;
      open = isBlank ? undefined : { line, origin, text };
    }
  }
  if (open) yield open;
}

/** The messages on whole lines that begin with the line `first`, or on the wanted ones. */
export function messagesIn(
  gate: Gate,
  bytes: Uint8Array,
  first: number,
  wanted?: ReadonlySet<number>,
): { entries: Entry[]; lineCount: number } {
  const texts = splitLines(bytes).map((text, at) =>
    wanted?.has(first + at) === false ? "" : text,
  );
  const entries: Entry[] = [];
  for (const { number: line, message } of parseLines(texts, first, gate.limits)) {
    if (message) entries.push({ line, message, origin: originOfMessage(gate, message) });
  }
  return { entries, lineCount: texts.length };
}
