import { existsSync } from "node:fs";
import { asClause, decodeText, isText } from "@pilpack/convert";
import { PilError } from "@pilpack/core";
import { escapeLine } from "@pilpack/core/escape";
import { type PastedFormat, readPasted } from "@pilpack/core/explain";
import { DataError } from "../../terminal/exit.js";
import { note } from "../../terminal/print.js";
import type { Source } from "../input/source.js";
import { MAX_EXPLAIN_BYTES, MAX_PASTED_BYTES } from "../limits.js";

/** How the input spells its bytes, if the user has said. */
export type Spelling = PastedFormat | "binary" | undefined;

/** Plain hex digits are not remarked on, as the listing shows them as they came. */
const SPELLINGS = {
  dump: "a hex dump, without its offsets",
  decimal: "decimal",
  "byte-string": "a byte string",
  base64: "base64",
};

/** How much of a line is shown on either side of a bad character. */
const CONTEXT = 30;

/** What file names are made of, and base64 seldom is: rows, Rows2, ROWS, todaysRows. */
const WORD = /^(?:[A-Z]*|[A-Z]?[a-z]{2,}(?:[A-Z][a-z]{2,})*|[a-z])\d*$/;

/** Whether arguments are the bytes themselves. A mistyped file name must not pass for base64. */
export function isPasted(words: string[]): boolean {
  const [first = "-"] = words;
  if (first === "-" || existsSync(first)) return false;
  if (/\s/.test(first)) return !/\.[a-z]\w*$/.test(first);
  if (/^(?:0x)?(?:[\da-f]{2}[:-]?)+$/i.test(first)) return true;
  return !first.includes(".") && !first.split(/[/_-]/).every((word) => WORD.test(word));
}

/** A file's bytes or, if it is text, the bytes that it spells. */
export async function readBytes(source: Source, spelling: Spelling): Promise<Uint8Array> {
  if (source.isKeyboard) note("Paste hex or base64, then press Enter and Ctrl-D.");
  const bytes = await source.readAll(MAX_EXPLAIN_BYTES, "`pil explain`; `pil check` has none");
  if (spelling === "binary" || (!spelling && !isText(bytes))) return bytes;
  if (bytes.length > MAX_PASTED_BYTES) {
    throw new DataError(
      `more than ${MAX_PASTED_BYTES / 2 ** 20} MiB of text; pass the bytes themselves`,
    );
  }
  return pastedBytes(decodeText(bytes), spelling);
}

/** The bytes that text spells. A refusal shows the text with a mark under the bad character. */
export function pastedBytes(text: string, spelling: Spelling): Uint8Array {
  try {
    const pasted = readPasted(text, spelling === "binary" ? undefined : spelling);
    if (!spelling && pasted.spelling !== "digits")
      note(`Read as ${SPELLINGS[pasted.spelling]}. --from names another spelling.`);
    return pasted.bytes;
  } catch (error) {
    if (!(error instanceof PilError)) throw error;
    const offset = error.offset ?? 0;
    const before = escapeLine(
      text
        .slice(Math.max(0, offset - CONTEXT), offset)
        .split("\n")
        .at(-1)!,
    );
    const after = escapeLine(text.slice(offset, offset + CONTEXT).split(/\r?\n/)[0]!);
    const mark = `${" ".repeat(before.length)}^`;
    const advice = spelling ? "" : "\n--from says how the bytes are spelt.";
    throw new DataError(`${asClause(error.detail)}\n  ${before}${after}\n  ${mark}${advice}`);
  }
}
