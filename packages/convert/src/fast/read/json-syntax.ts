import { SPARE } from "@pilpack/core/stage";
import {
  BACKSLASH,
  CLOSE_BRACE,
  CLOSE_BRACKET,
  COLON,
  COMMA,
  CR,
  LF,
  OPEN_BRACE,
  OPEN_BRACKET,
  QUOTE,
  SPACE,
  TAB,
} from "../bytes.js";
import { countLine } from "./memory.js";
import { endOfPlainText, readJsonText } from "./texts.js";

// These pass over what lies between JSON's values. Each gives -1 at anything that it does not expect.

/** Well short of the depth at which the general reader refuses a record. */
const MAX_DEPTH = 400;

export function skipSpaces(view: DataView, at: number): number {
  for (; ; at++) {
    const byte = view.getUint8(at);
    if (byte > SPACE) return at;
    if (byte === LF) countLine(view, at);
    else if (byte !== SPACE && byte !== CR && byte !== TAB) return at;
  }
}

/** Passes the spaces and the mark that must come next. */
export function skipMark(view: DataView, at: number, mark: number): number {
  if (at < 0) return -1;
  at = skipSpaces(view, at);
  return view.getUint8(at) === mark ? skipSpaces(view, at + 1) : -1;
}

/** From the end of one record to the first key of the next. */
export function openRecord(view: DataView, at: number, isInArray: boolean): number {
  return skipMark(view, isInArray ? skipMark(view, at, COMMA) : at, OPEN_BRACE);
}

/** From the end of an item to the next one, or to the list's closing mark. */
export function nextItem(view: DataView, end: number, closing: number): number {
  if (end < 0) return -1;
  if (view.getUint16(end, true) === (COMMA | (QUOTE << 8))) return end + 1;
  const at = skipSpaces(view, end);
  if (view.getUint8(at) === closing) return at;
  const next = skipMark(view, at, COMMA);
  return next >= 0 && view.getUint8(next) !== closing ? next : -1;
}

/** From the end of a value to the quote of the next key, or to the object's closing brace. */
export function nextKey(view: DataView, end: number): number {
  const at = nextItem(view, end, CLOSE_BRACE);
  return at >= 0 && (view.getUint8(at) === QUOTE || view.getUint8(at) === CLOSE_BRACE) ? at : -1;
}

/** Passes the closing quote of the text from the quote at `at` to `end`. */
export function afterQuotes(view: DataView, at: number, end: number): number {
  return end >= 0 && view.getUint8(at) === QUOTE && view.getUint8(end) === QUOTE ? end + 1 : -1;
}

/** Stages the key at `at` as a spare value, and passes on to the value that it has. */
export function readKey(view: DataView, at: number): number {
  const end = view.getUint8(at) === QUOTE ? readJsonText(view, at + 1, SPARE, 0) : -1;
  if (end < 0) return -1;
  const isTight = view.getUint8(end + 1) === COLON && view.getUint8(end + 2) > SPACE;
  return isTight ? end + 2 : skipMark(view, end + 1, COLON);
}

/**
 * Where the value at `at` ends, if it is sound, by its quotes and brackets alone. At a byte that no
 * value can hold, such as the zeros after the text, it gives that byte's place, negated.
 */
export function endOfValue(view: DataView, at: number): number {
  for (let depth = 0; depth < MAX_DEPTH; at++) {
    const byte = view.getUint8(at);
    if (byte === QUOTE) {
      at = endOfPlainText(view, at + 1);
      while (view.getUint8(at) === BACKSLASH && view.getUint8(at + 1) >= SPACE) {
        at = endOfPlainText(view, at + 2);
      }
      if (view.getUint8(at) !== QUOTE) return view.getUint8(at) === BACKSLASH ? -at - 1 : -at;
      if (depth === 0) return at + 1;
    } else if (byte === OPEN_BRACE || byte === OPEN_BRACKET) depth++;
    else if (byte === CLOSE_BRACE || byte === CLOSE_BRACKET) {
      if (--depth <= 0) return at + 1 + depth;
    } else if (depth === 0 && (byte === COMMA || byte <= SPACE)) return at;
    else if (byte === LF) countLine(view, at);
    else if (byte === 0) break;
  }
  return -at;
}
