import { decode, decodePlain, encode, isUtf16 } from "../container/text.js";
import { idFrom, IdSet } from "../messages/ids.js";
import { idText, type Message } from "../messages/message.js";
import { messageIn, withEditedLines } from "../writing/message-lines.js";
import { bytesOf, fileOf, type PackFile, type PackFiles } from "../writing/pack-files.js";
import { redactMessage } from "./redact-message.js";
import { redactBytes, redactor } from "./redaction.js";
import { isJsonLines, type Scope } from "./scope.js";
import { withStartsRenamed } from "./starts.js";

/** What is to go from a pack, and who is told. */
export interface Erasure {
  /** Whether a message goes. Of a line that was torn, it is given only the first fields. */
  readonly drops?: ((message: Message) => boolean) | undefined;
  /** The texts that go from a section. */
  readonly textsFor?: ((section: string) => readonly string[]) | undefined;
  /** Told of each message that goes, or that changes into `now`, in the file at `path`. */
  readonly onMessage?: (path: string, message: Message, now?: Message) => void;
  /** Told of each file in which a text could not be looked for, or had to stay. */
  readonly onMissed?: (path: string, reason: "not-text" | "field") => void;
}

const NOTHING = new Uint8Array();
const FIRST_FIELDS = /"(id|conversationId)"\s*:\s*(?:"([^"\\]*)"|(-?\d+)\s*[,}])/g;

/** A pack's files without something. Those that never held it are given back as they are. */
export async function erase(
  files: PackFiles,
  scope: Scope,
  erasure: Erasure,
): Promise<{ files: PackFiles; lost: string[] }> {
  const dropped = new IdSet();
  const edit = (path: string, section: string, file: PackFile): Promise<PackFile> =>
    isJsonLines(scope, section)
      ? withEditedLines(file, scope.limits, lineEditor(path, section, scope, erasure, dropped))
      : editText(path, section, file, scope, erasure);
  const erased = new Map(files);
  // The messages go first, since other files are searched for copies of those that they lose.
  const rank = ([, section]: [string, string]): number => (scope.isMessages(section) ? 0 : 1);
  for (const [path, section] of [...scope.sections].sort((a, b) => rank(a) - rank(b))) {
    const file = files.get(path);
    if (file) erased.set(path, await edit(path, section, file));
  }
  return withStartsRenamed(files, erased, scope, (section, file) => edit("", section, file));
}

async function editText(
  path: string,
  section: string,
  file: PackFile,
  { limits }: Scope,
  { textsFor, onMissed }: Erasure,
): Promise<PackFile> {
  const texts = textsFor?.(section) ?? [];
  if (texts.length === 0) return file;
  const text = decodePlain(await bytesOf(file, limits, section));
  if (text === undefined) onMissed?.(path, "not-text");
  const redacted = text && redactor(texts)(text);
  return redacted === text ? file : fileOf(encode(redacted!), file.mode);
}

function lineEditor(
  path: string,
  section: string,
  scope: Scope,
  { drops, textsFor, onMessage, onMissed }: Erasure,
  dropped: IdSet,
): (line: Uint8Array) => Uint8Array {
  const texts = textsFor?.(section) ?? [];
  const redact = redactor(texts);
  const isMessages = scope.isMessages(section);
  // Another record may number its own messages from 1, so there the text must agree too.
  const goes = (message: Message): boolean => {
    if (isMessages && !drops?.(message)) return false;
    const key = idFrom(idText(message.id), message.content);
    if (isMessages) dropped.add(key);
    return dropped.has(key);
  };
  return (line) => {
    const text = decode(line);
    const mayHoldText = (): boolean =>
      texts.length > 0 && (!text || text.includes("\\") || redact(text) !== text);
    if (texts.length > 0 && isUtf16(line)) onMissed?.(path, "not-text");
    if (!drops && !mayHoldText()) return line;
    const message = messageIn(text, scope.limits);
    if (!message) {
      if (isMessages && drops?.(firstFieldsOf(line))) return NOTHING;
      return texts.length > 0 ? redactBytes(line, texts) : line;
    }
    if (drops && goes(message)) {
      onMessage?.(path, message);
      return NOTHING;
    }
    if (!mayHoldText()) return line;
    const redacted = redactMessage(text!, message, redact);
    const left = redacted ? decode(redacted)! : text!;
    if (redacted) onMessage?.(path, message, messageIn(left, scope.limits));
    if (redact(left) !== left) onMissed?.(path, "field");
    return redacted ?? line;
  };
}

function firstFieldsOf(line: Uint8Array): Message {
  const fields = [...new TextDecoder().decode(line).matchAll(FIRST_FIELDS)].reverse();
  return Object.fromEntries(fields.map(([, name, text, digits]) => [name!, text ?? digits]));
}
