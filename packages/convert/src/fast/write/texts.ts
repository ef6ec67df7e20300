import {
  APOSTROPHE,
  COLON,
  CR,
  EACH_BYTE,
  isSpaceAt,
  LF,
  markEscaped,
  markStops,
  MINUS,
  PLUS,
  POINT,
  QUOTE,
  TAB,
  zerosBefore,
} from "../bytes.js";
import { dateOfDays, FIRST_SECOND, LAST_SECOND, SECONDS_IN_DAY } from "../calendar.js";
import { POWERS } from "../doubles.js";
import { fourDigits, printEightDigits, type PrintValue, quotientOf } from "./numbers.js";

const ESCAPES = Array.from({ length: 0x60 }, (_, code) =>
  JSON.stringify(String.fromCharCode(code)).slice(1, -1),
);

/** A STRING as it stands between JSON's quotes. It is copied and searched in one pass. */
export const printJsonText: PrintValue = (view, at, length, text, out) => {
  const end = at + length;
  while (at < end) {
    const word = view.getInt32(at, true);
    text.setInt32(out, word, true);
    const marks = markEscaped(word);
    const plain = marks === 0 ? 4 : zerosBefore(marks);
    at += plain;
    out += plain;
    if (marks === 0 || at >= end) continue;
    const escape = ESCAPES[view.getUint8(at++)]!;
    for (let i = 0; i < escape.length; i++) text.setUint8(out++, escape.charCodeAt(i));
  }
  return out - (at - end);
};

/** A STRING as a cell, unless it starts in a way that a formula could. */
export const printCell: PrintValue = (view, at, length, text, out, delimiter) => {
  if (length === 0) return printQuoted(view, at, length, text, out, delimiter);
  const first = view.getUint8(at);
  const isSign = first === PLUS || first === MINUS || first === 0x3d || first === 0x40;
  if (isSign || first === APOSTROPHE || isSpaceAt(view, at)) return -1;
  let last = at + length - 1;
  while (last > at && view.getUint8(last) >> 6 === 2) last--;
  return isSpaceAt(view, last)
    ? printQuoted(view, at, length, text, out, delimiter)
    : printQuotedIfNeeded(view, at, length, text, out, delimiter);
};

/** Text with no space at either end, in quotes if what it holds calls for them. */
export const printQuotedIfNeeded: PrintValue = (view, at, length, text, out, delimiter) => {
  for (let i = 0; i < length; i += 4) {
    const word = view.getInt32(at + i, true);
    text.setInt32(out + i, word, true);
    const marks = markStops(word, delimiter * EACH_BYTE, QUOTE * EACH_BYTE);
    if (marks === 0) continue;
    const found = i + zerosBefore(marks);
    if (found >= length) break;
    const byte = view.getUint8(at + found);
    const isSure = byte === delimiter || byte === QUOTE || byte === LF || byte === CR;
    return isSure ? printQuoted(view, at, length, text, out, delimiter) : -1;
  }
  return out + length;
};

const printQuoted: PrintValue = (view, at, length, text, out, delimiter) => {
  const end = at + length;
  text.setUint8(out++, QUOTE);
  while (at < end) {
    const word = view.getInt32(at, true);
    text.setInt32(out, word, true);
    const marks = markStops(word, QUOTE * EACH_BYTE, 0);
    const plain = marks === 0 ? 4 : zerosBefore(marks);
    at += plain;
    out += plain;
    if (marks === 0 || at >= end) continue;
    const byte = view.getUint8(at++);
    // In TSV, a line end in a cell can change how the whole row is written.
    if (delimiter === TAB && (byte === LF || byte === CR)) return -1;
    out++;
    if (byte === QUOTE) text.setUint8(out++, QUOTE);
  }
  out -= at - end;
  text.setUint8(out, QUOTE);
  return out + 1;
};

const HEX_PAIRS = Uint16Array.from({ length: 256 }, (_, byte) => {
  const hex = byte.toString(16).padStart(2, "0");
  return hex.charCodeAt(0) | (hex.charCodeAt(1) << 8);
});

export const printUuid: PrintValue = (view, at, _, text, out) => {
  for (let i = 0; i < 16; i += 2, out += 4) {
    if (i >= 4 && i <= 10) text.setUint8(out++, MINUS);
    const pair = view.getUint16(at + i, true);
    text.setInt32(out, HEX_PAIRS[pair & 255]! | (HEX_PAIRS[pair >> 8]! << 16), true);
  }
  return out;
};

/** The last day that was printed, and the digits of its year and of the rest. Most files stay on a day for long. */
const lastDay = Int32Array.of(2 ** 30, 0, 0);

function spellDay(days: number): void {
  const date = dateOfDays(days);
  const year = (date / 10_000) | 0;
  lastDay[0] = days;
  lastDay[1] = fourDigits(year);
  lastDay[2] = fourDigits(date - 10_000 * year);
}

/** A timestamp with so many digits in its fraction. They are negated if zeros alone are left out. */
export const printTime: PrintValue = (view, at, _, text, out, option) => {
  const digits = Math.abs(option);
  const scale = POWERS[digits]! | 0;
  const low = view.getInt32(at, true);
  const near = view.getInt32(at + 4, true) * 2 ** 32 + (low >>> 0);
  const seconds = quotientOf(near, low, scale);
  if (seconds < FIRST_SECOND || seconds > LAST_SECOND) return -1;
  const days = Math.floor(seconds / SECONDS_IN_DAY) | 0;
  const inDay = (seconds - days * SECONDS_IN_DAY) | 0;
  if (days !== lastDay[0]) spellDay(days);
  const hour = (inDay / 3600) | 0;
  const minute = ((inDay / 60) | 0) - 60 * hour;
  const monthAndDay = lastDay[2]!;
  const hourAndMinute = fourDigits(100 * hour + minute);
  text.setInt32(out, lastDay[1]!, true);
  text.setInt32(out + 4, MINUS | ((monthAndDay & 0xffff) << 8) | (MINUS << 24), true);
  text.setInt32(out + 8, (monthAndDay >> 16) | (0x54 << 16), true);
  text.setInt32(out + 11, (hourAndMinute & 0xffff) | (COLON << 16), true);
  text.setInt32(out + 14, (hourAndMinute >> 16) | (COLON << 16), true);
  text.setInt32(out + 17, (fourDigits(inDay % 60) >> 16) | (POINT << 16), true);
  out += 19;

  const fraction = (low - Math.imul(seconds, scale)) | 0;
  if (fraction > 0 || option > 0) {
    const nanoseconds = Math.imul(fraction, POWERS[9 - digits]!);
    printEightDigits(text, out + 1, (nanoseconds / 10) | 0);
    text.setUint8(out + 9, 0x30 + (nanoseconds % 10));
    out += 1 + digits;
  }
  text.setUint8(out, 0x5a);
  return out + 1;
};
