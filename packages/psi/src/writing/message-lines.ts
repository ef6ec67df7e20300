import { concat } from "../container/bytes.js";
import { decode } from "../container/text.js";
import type { Limits } from "../limits.js";
import { parseLines } from "../messages/lines.js";
import type { Message } from "../messages/message.js";
import { linesOf, type PackFile } from "./pack-files.js";

/** The message on a line, if it holds one. */
export function messageIn(
  line: Uint8Array | string | undefined,
  limits: Limits,
): Message | undefined {
  return parseLines([typeof line === "object" ? decode(line) : line], 0, limits)[0]?.message;
}

/** A file with each line that `edit` changes, or the file itself if there is none. */
export async function withEditedLines(
  file: PackFile,
  limits: Limits,
  edit: (line: Uint8Array) => Uint8Array,
): Promise<PackFile> {
  const edits = new Map<number, Uint8Array>();
  let number = 0;
  for await (const lines of linesOf(file, limits)) {
    for (const line of lines) {
      const edited = edit(line);
      if (edited !== line) edits.set(number, edited);
      number++;
    }
  }
  async function* read(): AsyncGenerator<Uint8Array, void> {
    let at = 0;
    for await (const lines of linesOf(file, limits)) {
      yield concat(lines.map((line) => edits.get(at++) ?? line));
    }
  }
  return edits.size === 0 ? file : { read, mode: file.mode };
}
