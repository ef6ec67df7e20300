import { PsiError } from "../errors.js";
import { LF } from "../messages/lines.js";
import type { Verdict } from "../seal/seals.js";
import { withFile } from "../storage/storage.js";
import type { Edit } from "./edit.js";

const CR = 13;
/** How far back a line ending is looked for. */
const TAIL_BYTES = 64 * 1024;

/** How a file ends. */
export interface Ending {
  /** The file's own line ending. */
  readonly newline: string;
  /** What must be written first for new text to start on a line of its own. */
  readonly opening: string;
}

/** Looks at the end of a file, sealed or not, and tells only how its lines end. */
export async function endingOf(edit: Edit, { path, entry }: Verdict): Promise<Ending> {
  if (!entry?.size) return { newline: "\n", opening: "" };
  const tail = await withFile(edit.storage.open(path), (file) =>
    file.read(Math.max(0, file.size - TAIL_BYTES), file.size),
  );
  const last = tail.lastIndexOf(LF);
  // UTF-16, as Windows saves it, ends with one NUL. A run of them is what a power cut leaves.
  if (tail.at(-1) === 0 && tail.at(-2) !== 0) {
    throw new PsiError("not-text", "The file is not UTF-8, so appending would garble it.");
  }
  const newline = tail[last - 1] === CR ? "\r\n" : "\n";
  return { newline, opening: last === tail.length - 1 ? "" : newline };
}
