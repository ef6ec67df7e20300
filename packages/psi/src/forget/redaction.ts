import { encode } from "../container/text.js";
import { PsiError } from "../errors.js";

/** What stands where a text was forgotten. */
export const FORGOTTEN = "[forgotten]";

/** Refuses a text that cannot be forgotten. */
export function checkForgettable(text: string): void {
  if (text.trim() === "") throw new PsiError("invalid", "The text to forget is blank.");
  if (FORGOTTEN.includes(text)) {
    throw new PsiError("invalid", `The text is part of ${FORGOTTEN}, which would take its place.`);
  }
  encode(text);
}

/** Whether a text has a letter or a digit besides its marks. */
export function hasOwnWords(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text.replaceAll(FORGOTTEN, ""));
}

/** Gives a text with what is forgotten taken out. */
export type Redact = (text: string) => string;

/** Takes out each of some texts, in every spelling. */
export function redactor(texts: Iterable<string>): Redact {
  const spellings = [...new Set([...texts].flatMap(spellingsOf))].sort(
    (a, b) => b.length - a.length || (a < b ? -1 : 1),
  );
  return (text) => {
    // The mark and its neighbours may spell the text anew. A second mark could do so again.
    for (let mark = FORGOTTEN; spellings.some((each) => text.includes(each)); mark = "") {
      for (const spelling of spellings) text = text.replaceAll(spelling, mark);
    }
    return text;
  };
}

/** A text with either line ending, in either Unicode form, and as JSON or a URL escapes it. */
function spellingsOf(text: string): string[] {
  return [text, text.normalize("NFC"), text.normalize("NFD")]
    .flatMap((each) => [each, each.replace(/\r?\n/g, "\n"), each.replace(/\r?\n/g, "\r\n")])
    .flatMap((each) => {
      const json = JSON.stringify(each).slice(1, -1);
      const ascii = json.replace(
        /[^ -~]/g,
        (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
      );
      const slashed = [json, ascii].map((escaped) => escaped.replaceAll("/", "\\/"));
      return [each, json, ascii, ...slashed, encodeURIComponent(each.toWellFormed())];
    });
}

/** Redacts bytes that are not UTF-8, such as a line torn inside a character, and keeps the others. */
export function redactBytes(bytes: Uint8Array, texts: readonly string[]): Uint8Array {
  const asText = (some: Uint8Array): string =>
    Array.from(some, (byte) => String.fromCharCode(byte)).join("");
  const inUtf8 = texts.flatMap(spellingsOf).map((text) => asText(new TextEncoder().encode(text)));
  const before = asText(bytes);
  const after = redactor([...texts, ...inUtf8])(before);
  return after === before ? bytes : Uint8Array.from(after, (unit) => unit.charCodeAt(0));
}
