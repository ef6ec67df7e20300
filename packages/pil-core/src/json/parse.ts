import { PilError } from "../errors/pil-error.js";
import { setOwn } from "../record/objects.js";
import { Decimal, parseNumber } from "./number.js";
import { isIndexLike, recoverOrder, rememberOrder } from "./order.js";
import { type Builder, buildFromJson } from "./syntax.js";

/** A JSON value whose numbers have lost no digits. */
export type JsonValue =
  null | boolean | number | bigint | Decimal | string | JsonValue[] | JsonObject;

/** A JSON object whose numbers have lost no digits. */
export interface JsonObject {
  [key: string]: JsonValue;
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
export function parseJson(text: string): JsonValue {
  const value = parseIfOrdinary(text);
  return value === undefined ? buildFromJson(text, EXACT_VALUES) : value;
}

/**
 * `JSON.parse` is several times as fast as any exact parser, and nearly always exact enough. This
 * gives its result if so, and undefined if it loses something or the text is not JSON.
 */
export function parseIfOrdinary(text: string): JsonValue | undefined {
  let value: JsonValue;
  try {
    value = JSON.parse(text) as JsonValue;
  } catch {
    return undefined;
  }
  const keys = { areInOrder: true };
  if (countKeys(value, 0, keys) !== mostKeysIn(text) || hasLongFraction(text)) return undefined;
  if (!keys.areInOrder) recoverOrder(value, text);
  return value;
}

/**
 * How many keys a value has at every depth; NaN if it is too deep or has a number past 2⁵³. It
 * notes in `keys` if some may have moved.
 */
function countKeys(value: JsonValue, depth: number, keys: { areInOrder: boolean }): number {
  if (typeof value === "number") return Math.abs(value) < 2 ** 53 ? 0 : NaN;
  if (typeof value !== "object" || value === null) return 0;
  if (depth === MAX_DEPTH) return NaN;
  let count = 0;
  if (Array.isArray(value)) {
    for (const item of value) count += countKeys(item, depth + 1, keys);
    return count;
  }
  for (const key in value) {
    if (count === 0 && isIndexLike(key)) keys.areInOrder = false;
    count += 1 + countKeys((value as JsonObject)[key]!, depth + 1, keys);
  }
  return count;
}

/** The colons that could follow a key. If the value has as many keys, none was repeated. */
function mostKeysIn(text: string): number {
  let count = 0;
  for (let at = text.indexOf(":"); at >= 0; at = text.indexOf(":", at + 1)) {
    let before = at - 1;
    while (text.charCodeAt(before) <= 0x20) before--;
    if (text[before] === '"') count++;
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

const EXACT_VALUES: Builder<JsonValue> = {
  maxDepth: MAX_DEPTH,
  build(content) {
    if (content instanceof Decimal) return parseNumber(content.text);
    if (!(content instanceof Map)) return content;
    const object: JsonObject = {};
    for (const [key, value] of content) setOwn(object, key, value);
    rememberOrder(object, [...content.keys()]);
    return object;
  },
  notJson: (detail, { offset }) => syntaxError(detail, offset),
  tooDeep: ({ offset }) => syntaxError(`Nested more than ${MAX_DEPTH} deep`, offset),
};

function syntaxError(detail: string, offset: number): PilError {
  return new PilError("invalid", "record-json", detail, { offset });
}
