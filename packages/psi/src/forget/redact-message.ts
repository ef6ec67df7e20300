import { visit } from "jsonc-parser";
import { encode } from "../container/text.js";
import { idFrom } from "../messages/ids.js";
import type { Message } from "../messages/message.js";
import { asOneLine } from "../writing/messages.js";
import { hasTellingId } from "./ledger.js";
import type { Redact } from "./redaction.js";

/** Fields by which a message is found and ordered, and finds its pictures. */
const KEPT_FIELDS: unknown[] = ["id", "timestamp", "sourceTimestamp", "media"];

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
