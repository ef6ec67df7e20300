import { visit } from "jsonc-parser";
import { concat } from "../container/bytes.js";
import { decode, encode } from "../container/text.js";
import type { Limits } from "../limits.js";
import { idFrom } from "../messages/ids.js";
import { parseLines } from "../messages/lines.js";
import type { Message } from "../messages/message.js";
import { linesOf, type PackFile } from "../writing/pack-files.js";
import { asOneLine } from "../writing/messages.js";
import { hasTellingId } from "./ledger.js";
import type { Redact } from "./redaction.js";

/** Fields by which a message is found and ordered, and finds its pictures. */
const KEPT_FIELDS: unknown[] = ["id", "timestamp", "sourceTimestamp", "media"];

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

/** Redacts the strings of a message's line, however they are escaped. Every other byte stays. */
export function redactMessage(
  line: string,
  message: Message,
  redact: Redact,
): Uint8Array | undefined {
  const redacted = withStrings(line, (text, field) =>
    KEPT_FIELDS.includes(field) ? text : redact(text),
  );
  if (redacted === line) return undefined;
  if (!hasTellingId(message) || redact(String(message.content)) === message.content)
    return encode(redacted);
  // Made of what is left, the new id is the same in every copy that forgets this.
  const { timestamp, isUser, content, id } = message;
  const repeat = String(id).split(":").at(-1)!;
  const plain = `sillytavern:${idFrom(timestamp, isUser, redact(String(content)))}:${repeat}`;
  return encode(withStrings(redacted, (text, field) => (field === "id" ? plain : text)));
}

/** Changes string values. `change` is told the top-level field in which each stands. */
function withStrings(json: string, change: (text: string, field: unknown) => string): string {
  let [changed, copied] = ["", 0];
  visit(json.replace(/^\uFEFF/, " "), {
    onLiteralValue(value: unknown, start, length, _line, _column, path) {
      const text = typeof value === "string" ? change(value, path()[0]) : value;
      if (text === value) return;
      changed += json.slice(copied, start) + asOneLine(JSON.stringify(text));
      copied = start + length;
    },
  });
  return changed + json.slice(copied);
}
