import { printParseErrorCode, visit } from "jsonc-parser";
import { PilError } from "../errors/pil-error.js";
import { setOwn } from "../record/objects.js";
import { Decimal, parseNumber } from "./number.js";

/** A JSON value whose numbers have lost no digits. */
export type JsonValue =
  null | boolean | number | bigint | Decimal | string | JsonValue[] | JsonObject;

/** A JSON object whose numbers have lost no digits. */
export interface JsonObject {
  [key: string]: JsonValue;
}

/** Options of `parseJson` and `JsonReader`. */
export interface ParseOptions {
  /**
   * Let a fraction with more digits than a double has come out as that double. Off by default. It
   * saves time where no CBOR field could keep the digits anyway. Integers are exact either way.
   */
  readonly mayRoundFractions?: boolean | undefined;
}

/** Far above the depth of a CBOR value, and far below that of the call stack. */
const MAX_DEPTH = 500;

/** Whether a value is an object, and so could be a record. */
export function isJsonObject(value: unknown): value is JsonObject {
  return (
    typeof value === "object" &&
    value !== null &&
    !Array.isArray(value) &&
    !(value instanceof Decimal)
  );
}

/**
 * Parses strict JSON and loses nothing: a long integer becomes a bigint, a number that is longer
 * still a `Decimal`, and a repeated key is refused. An error's `offset` counts characters.
 */
export function parseJson(text: string, options?: ParseOptions): JsonValue {
  const value = parseIfOrdinary(text, options);
  return value === undefined ? parseExactly(text) : value;
}

/**
 * `JSON.parse` is several times as fast as any exact parser, and nearly always exact enough. This
 * gives its result if so, and undefined if it loses something or the text is not JSON.
 */
export function parseIfOrdinary(text: string, options?: ParseOptions): JsonValue | undefined {
  let value: JsonValue;
  try {
    value = JSON.parse(text) as JsonValue;
  } catch {
    return undefined;
  }
  if (countKeys(value, 0) !== mostKeysIn(text)) return undefined;
  return !options?.mayRoundFractions && hasLongFraction(text) ? undefined : value;
}

/** How many keys a value has at every depth; NaN if it is too deep or has a number past 2⁵³. */
function countKeys(value: JsonValue, depth: number): number {
  if (typeof value === "number") return Math.abs(value) < 2 ** 53 ? 0 : NaN;
  if (typeof value !== "object" || value === null) return 0;
  if (depth === MAX_DEPTH) return NaN;
  let count = 0;
  if (Array.isArray(value)) for (const item of value) count += countKeys(item, depth + 1);
  else for (const key in value) count += 1 + countKeys((value as JsonObject)[key]!, depth + 1);
  return count;
}

/** The colons that could follow a key. If the value has as many keys, none was repeated. */
function mostKeysIn(text: string): number {
  let count = 0;
  for (let at = text.indexOf(":"); at >= 0; at = text.indexOf(":", at + 1)) {
    if (text.charCodeAt(at - 1) <= 0x22) count++;
  }
  return count;
}

// Spelt out, because V8 skips ahead through the text for this but not for {16}: a twelfth the time.
const SIXTEEN_DIGITS = new RegExp(String.raw`[\d.]`.repeat(16));
const TINY_EXPONENT = /[eE]-\d\d\d/;
const LONG_NUMBERS =
  /(?<=^|[\s:,[])-?(?=[\d.]{16}|[\d.]+[eE]-\d{3})\d+(?:\.\d+)?(?:[eE][-+]?\d+)?/g;

/** Whether the text may have a fraction that a double would round. */
function hasLongFraction(text: string): boolean {
  if (!SIXTEEN_DIGITS.test(text) && !TINY_EXPONENT.test(text)) return false;
  const numbers = text.match(LONG_NUMBERS) ?? [];
  return numbers.some((number) => typeof parseNumber(number) !== "number");
}

const COMPLAINTS: Partial<Record<string, string>> = {
  InvalidSymbol: "Expected a JSON value, or a key in double quotes",
  InvalidNumberFormat: "This is not a JSON number",
  PropertyNameExpected: "Expected a key in double quotes",
  ValueExpected: "Expected a value",
  ColonExpected: "Expected a colon",
  CommaExpected: "Expected a comma or a closing bracket",
  CloseBraceExpected: "Expected }",
  CloseBracketExpected: "Expected ]",
  EndOfFileExpected: "Expected nothing more",
  InvalidCommentToken: "JSON has no comments",
  UnexpectedEndOfString: "The string is not closed on its line",
  UnexpectedEndOfNumber: "The number is cut short",
  InvalidUnicode: "\\u needs four hex digits",
  InvalidEscapeCharacter: "The string has an unknown escape; a backslash is written \\\\",
  InvalidCharacter: "The string has a raw control character; a tab is written \\t",
};

function parseExactly(text: string): JsonValue {
  const root: JsonValue[] = [];
  const open: (JsonValue[] | JsonObject)[] = [root];
  let key = "";
  const add = (value: JsonValue): void => {
    const parent = open.at(-1)!;
    if (Array.isArray(parent)) parent.push(value);
    else setOwn(parent, key, value);
  };
  const begin = (container: JsonValue[] | JsonObject, offset: number): void => {
    if (open.length > MAX_DEPTH) throw syntaxError(`Nested more than ${MAX_DEPTH} deep`, offset);
    add(container);
    open.push(container);
  };

  visit(
    text,
    {
      onObjectBegin: (offset) => begin({}, offset),
      onArrayBegin: (offset) => begin([], offset),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onObjectProperty: (name, offset) => {
        if (Object.hasOwn(open.at(-1)!, name)) {
          throw syntaxError(`The key ${JSON.stringify(name)} is repeated`, offset);
        }
        key = name;
      },
      onLiteralValue: (value: JsonValue, offset, length) =>
        add(typeof value === "number" ? parseNumber(text.slice(offset, offset + length)) : value),
      onError: (code, offset, length) => {
        const found = length === 0 ? "the end" : text.slice(offset, offset + Math.min(length, 30));
        const complaint = COMPLAINTS[printParseErrorCode(code)] ?? "This is not JSON";
        throw syntaxError(`${complaint}, at ${found}`, offset);
      },
    },
    { disallowComments: true },
  );
  return root[0] ?? null;
}

function syntaxError(detail: string, offset: number): PilError {
  return new PilError("invalid", "record-json", detail, { offset });
}
