import { createHash } from "node:crypto";
import { z } from "zod";
import { Refusal } from "./answers.js";

/** Characters of a page: about 5,000 tokens of English, and under clients' limits in any script. */
const PAGE_LENGTH = 20_000;

/** The argument of each tool whose result may have pages. */
export const cursor = z
  .string()
  .optional()
  .describe("Only for a later page: the cursor that you were given.");

/** A short name for exactly this text. */
export function versionOf(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}

/**
 * The page of a text that a cursor names, and apart from it a line that says where it stands. A
 * cursor holds the text's version, so pages of two different texts are never taken for one.
 * `atEnd` is said with the last page only.
 */
export function pageOf(text: string, cursor: string | undefined, atEnd?: string): string[] {
  const version = versionOf(text);
  const [number = "1", seen = version] = cursor ? cursor.split("-") : [];
  const pages = Math.max(1, Math.ceil(text.length / PAGE_LENGTH));
  const page = Number(number);
  if (seen !== version || (cursor && !/^[1-9]\d*-/.test(cursor)) || !(page <= pages)) {
    throw new Refusal(
      "That cursor is not for this result, which may have changed. Call again without a cursor.",
    );
  }
  const next = `For more, call again with the same arguments and cursor "${page + 1}-${version}".`;
  const notes = [pages > 1 && `Page ${page} of ${pages}.`, page < pages ? next : atEnd];
  const note = notes.filter(Boolean).join(" ");
  return [text.slice(edge(text, page - 1), edge(text, page)), ...(note ? [`[${note}]`] : [])];
}

/** Where a page ends, which is never between the halves of a character. */
function edge(text: string, page: number): number {
  const at = page * PAGE_LENGTH;
  return (text.codePointAt(at - 1) ?? 0) > 0xffff ? at - 1 : at;
}
