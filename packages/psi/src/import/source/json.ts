import { JSONParser, TokenType } from "@streamparser/json";
import { strictDecoder } from "../../container/text.js";
import { PsiError, quote } from "../../errors.js";
import { enforce, type Limits } from "../../limits.js";
import type { Content } from "../../storage/storage.js";

/** An object of a format that has no schema, in which any field may be missing or of any type. */
export type Fields = Readonly<Record<string, unknown>>;

const NO_FIELDS: Fields = {};

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function asFields(value: unknown): Fields {
  return isFields(value) ? value : NO_FIELDS;
}

export function asList(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

export function asText(value: unknown): string {
  return typeof value === "string" ? value : "";
}

/** Yes or no, as editors write them: also in quotes, or as 1 and 0. */
export function asFlag(value: unknown): boolean | undefined {
  if (typeof value === "boolean") return value;
  const word = asId(value).trim();
  return /^(true|yes|1)$/i.test(word) || (/^(false|no|0)$/i.test(word) ? false : undefined);
}

/** An id as text, or "" for none. One of absurd length would be repeated in every message. */
export function asId(value: unknown): string {
  const id = typeof value === "number" ? String(value) : asText(value);
  return id.length > 200 ? "" : id;
}

/** The object that some text holds, if it holds one. */
export function parseFields(text: string): Fields | undefined {
  // An error takes long to throw.
  if (!/^\s*\{/.test(text)) return undefined;
  try {
    return JSON.parse(text.trim()) as Fields;
  } catch {
    return undefined;
  }
}

interface ParserInternals {
  readonly tokenizer: { readonly bufferedString: { decoder: TextDecoder } };
}

/** Far beyond any export. Each open bracket costs the parser some 100 bytes. */
const DEEPEST = 1000;

/**
 * Streams the items of an export: those of an array, or of one under `conversations` and then what
 * stands around it, or a lone object. Only one is held at a time.
 */
export async function* itemsIn(
  path: string,
  chunks: Content,
  isArray: boolean,
  limits: Limits,
): AsyncGenerator<unknown, void> {
  const paths = isArray ? ["$.*"] : ["$.conversations.*", "$"];
  const parser = new JSONParser({ paths, keepStack: false, stringBufferSize: 64 * 1024 });
  // The parser's own decoder drops a U+FEFF that begins a string, and no option changes that.
  (parser as unknown as ParserInternals).tokenizer.bufferedString.decoder = strictDecoder();
  const ready: unknown[] = [];
  let depth = 0;
  parser.onToken = ({ token }) => {
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++;
    if (depth > DEEPEST) throw new RangeError();
  };
  parser.onValue = ({ value, parent }) => {
    if (!isArray && Array.isArray(parent)) parent.pop();
    // Items that were streamed are not given again with what stands around them.
    const isWrapper = !parent && typeof asFields(value).conversations === "object";
    ready.push(isWrapper ? { ...asFields(value), conversations: undefined } : value);
  };

  let read = 0;
  let held = 0;
  const damaged = (fault: string): PsiError =>
    new PsiError("invalid", `${quote(path)} ${fault}. Download it again.`);
  for await (const chunk of chunks) {
    read += chunk.length;
    enforce(limits, "textBytes", held, `A conversation in ${quote(path)}`);
    try {
      parser.write(chunk);
    } catch {
      throw damaged(`stops being UTF-8 JSON within its first ${read} bytes`);
    }
    held = ready.length > 0 ? 0 : held + chunk.length;
    yield* ready.splice(0);
  }
  if (!parser.isEnded) throw damaged("is cut short");
}
