import { isUtf16 } from "../container/text.js";
import { PsiError, quote } from "../errors.js";
import type { OpenFile } from "../storage/storage.js";

/** How much of each end of the file tells its layout. */
const END_BYTES = 256;

/** The ways in which people save messages that no line of can be trusted, with the mend for each. */
export const WRONG_LAYOUTS = {
  "UTF-16": "Save it as UTF-8, as with: iconv -f UTF-16 -t UTF-8 OLD > NEW",
  "a JSON array": "Save one JSON object to a line, as with: jq -c '.[]' OLD > NEW",
};

/** What a messages file is, if it is plainly not lines of JSON. */
export async function wrongLayoutOf(
  file: OpenFile,
): Promise<keyof typeof WRONG_LAYOUTS | undefined> {
  const head = await file.read(0, Math.min(END_BYTES, file.size));
  if (isUtf16(head)) return "UTF-16";
  const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes).trim();
  if (!textOf(head).startsWith("[")) return undefined;
  const tail = await file.read(Math.max(0, file.size - END_BYTES), file.size);
  return textOf(tail).endsWith("]") ? "a JSON array" : undefined;
}

/** Refuses a file that would be counted wrongly, or garbled by another line. */
export async function checkLayout(file: OpenFile, name: string): Promise<void> {
  const layout = await wrongLayoutOf(file);
  if (!layout) return;
  throw new PsiError(
    layout === "UTF-16" ? "not-text" : "invalid",
    `${quote(name)} is ${layout}. ${WRONG_LAYOUTS[layout]}`,
  );
}
