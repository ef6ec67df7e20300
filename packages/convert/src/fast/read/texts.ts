import { DIRECT, slotOf } from "@pilpack/core/stage";
import {
  BACKSLASH,
  COLON,
  copyWords,
  markEscaped,
  MINUS,
  PLUS,
  POINT,
  QUOTE,
  SPACE,
  ZERO,
  zerosBefore,
} from "../bytes.js";
import { daysOfDate, SECONDS_IN_DAY } from "../calendar.js";
import { POWERS } from "../doubles.js";
import type { TextIndex } from "../text-index.js";
import { endOf, NEXT_UNESCAPED, type ReadValue, stageSpan, startOf } from "./memory.js";
import { readInteger, stageLong } from "./numbers.js";

/** The value of each hex digit, and -1 for any other byte. */
const NIBBLES = Int8Array.from({ length: 256 }, (_, byte) => {
  const nibble = parseInt(String.fromCharCode(byte), 16);
  return nibble >= 0 ? nibble : -1;
});

/** What a backslash makes of a byte, or 0. */
const UNESCAPED = new Uint8Array(256);
for (const mark of '"\\/bfnrt') {
  UNESCAPED[mark.charCodeAt(0)] = (JSON.parse(`"\\${mark}"`) as string).charCodeAt(0);
}

/** The value of four hex digits, or a negative number. */
function readHex(view: DataView, at: number): number {
  const word = view.getInt32(at, true);
  const high = (NIBBLES[word & 255]! << 12) | (NIBBLES[(word >> 8) & 255]! << 8);
  return high | (NIBBLES[(word >> 16) & 255]! << 4) | NIBBLES[word >>> 24]!;
}

/** The first quote, backslash or control character from `at` on. */
export function endOfPlainText(view: DataView, at: number): number {
  let marks: number;
  while ((marks = markEscaped(view.getInt32(at, true))) === 0) at += 4;
  return at + zerosBefore(marks);
}

/** What stands between JSON's quotes. Unless it has escapes, it is staged where it lies. */
export const readJsonText: ReadValue = (view, at, index) => {
  const end = endOfPlainText(view, at);
  if (view.getUint8(end) !== QUOTE) return readEscapedText(view, at, index);
  stageSpan(view, index, at, end);
  return end;
};

function readEscapedText(view: DataView, at: number, index: number): number {
  const start = view.getInt32(NEXT_UNESCAPED, true);
  let out = start;
  for (;;) {
    if (view.getUint8(at) !== BACKSLASH) {
      const end = endOfPlainText(view, at);
      out = copyWords(view, at, end - at, view, out);
      at = end;
      if (view.getUint8(at) === QUOTE) break;
      if (view.getUint8(at) !== BACKSLASH) return -1;
    }
    const mark = view.getUint8(at + 1);
    let code = mark === 0x75 ? readHex(view, at + 2) : UNESCAPED[mark]! || -1;
    at += mark === 0x75 ? 6 : 2;
    if (code >> 11 === 0xd800 >> 11) {
      const next = view.getUint16(at, true) === 0x755c ? readHex(view, at + 2) : -1;
      if (code >= 0xdc00 || next >> 10 !== 0xdc00 >> 10) return -1;
      code = 0x10000 + ((code & 1023) << 10) + (next & 1023);
      at += 6;
    }
    if (code < 0) return -1;
    out = putCharacter(view, out, code);
  }
  view.setInt32(NEXT_UNESCAPED, out, true);
  stageSpan(view, index, start, out);
  return at;
}

function putCharacter(view: DataView, out: number, code: number): number {
  const more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  view.setUint8(out++, more === 0 ? code : (0xff80 >> more) | (code >> (6 * more)));
  for (let i = more - 1; i >= 0; i--) view.setUint8(out++, 0x80 | ((code >> (6 * i)) & 63));
  return out;
}

/** Reads text as `read` does, and stages its ID instead if it is among a dictionary's entries. */
export function entryReader(read: ReadValue, entries: TextIndex, isClosed: boolean): ReadValue {
  return (view, at, index, option) => {
    const end = read(view, at, index, option);
    if (end < 0) return -1;
    const id = entries.find(view, startOf(view, index), endOf(view, index));
    if (id < 0) return isClosed ? -1 : end;
    view.setUint8(index, DIRECT);
    view.setInt32(slotOf(index), id, true);
    return end;
  };
}

export const readUuid: ReadValue = (view, at, index) => {
  let faults = 0;
  for (let i = 0; i < 16; i += 2, at += 4) {
    if (i >= 4 && i <= 10 && view.getUint8(at++) !== MINUS) return -1;
    const pair = readHex(view, at);
    faults |= pair;
    view.setUint16(slotOf(index) + i, pair);
  }
  view.setUint8(index, DIRECT);
  return faults < 0 ? -1 : at;
};

/** The value of two digits, or a number too large for any part of a time. */
export function twoDigits(view: DataView, at: number): number {
  const tens = view.getUint8(at) - ZERO;
  const ones = view.getUint8(at + 1) - ZERO;
  return tens >>> 0 < 10 && ones >>> 0 < 10 ? 10 * tens + ones : 10_000;
}

/** Far from the days of any year of four digits. */
export const NO_DATE = 2 ** 29;

/** The days from 1970 to a date written as YYYY-MM-DD or YYYY/MM/DD, or `NO_DATE`. */
export function daysAt(view: DataView, at: number): number {
  const year = 100 * twoDigits(view, at) + twoDigits(view, at + 2);
  const month = twoDigits(view, at + 5);
  const day = twoDigits(view, at + 8);
  const mark = view.getUint8(at + 4);
  if ((mark !== MINUS && mark !== 0x2f) || view.getUint8(at + 7) !== mark) return NO_DATE;
  if (year > 9999 || month < 1 || month > 12 || day < 1) return NO_DATE;
  const days = daysOfDate(year, month, day);
  return day > 28 && days >= daysOfDate(year, month + 1, 1) ? NO_DATE : days;
}

/** A count of ticks that is too long to be taken for a year, a day or seconds. */
function readTicks(view: DataView, at: number, index: number): number {
  const end = readInteger(view, at, index, -64);
  return end - at > 10 ? end : -1;
}

/** A date, or a time with seconds and a zone, in ticks of so many decimal places. */
export const readTime: ReadValue = (view, at, index, digits) => {
  if (view.getUint8(at + 4) !== MINUS) return readTicks(view, at, index);
  const days = daysAt(view, at);
  if (days === NO_DATE) return -1;

  let inDay = 0;
  let fraction = 0;
  const gap = view.getUint8((at += 10));
  if (gap === 0x54 || gap === SPACE) {
    const minutes = minutesAt(view, at + 1);
    const second = twoDigits(view, at + 7);
    if (minutes < 0 || view.getUint8(at + 6) !== COLON || second > 59) return -1;
    inDay = 60 * minutes + second;
    if (view.getUint8((at += 9)) === POINT) {
      const start = ++at;
      for (let digit; (digit = view.getUint8(at) - ZERO) >>> 0 < 10 && at < start + digits; at++) {
        fraction = 10 * fraction + digit;
      }
      if (at === start) return -1;
      fraction = Math.imul(fraction, POWERS[start + digits - at]!);
      while (view.getUint8(at) === ZERO) at++;
    }
    const zone = view.getUint8(at++);
    if (zone !== 0x5a) {
      const offset = zone === PLUS || zone === MINUS ? minutesAt(view, at) : -1;
      if (offset < 0) return -1;
      inDay += zone === PLUS ? -60 * offset : 60 * offset;
      at += 5;
    }
  }
  const seconds = days * SECONDS_IN_DAY + inDay;
  const low = (Math.imul(seconds, POWERS[digits]!) + fraction) | 0;
  return stageLong(view, index, seconds * POWERS[digits]! + fraction, low, -64) ? at : -1;
};

/** The minutes of HH:MM, or -1. */
export function minutesAt(view: DataView, at: number): number {
  const hour = twoDigits(view, at);
  const minute = twoDigits(view, at + 3);
  return hour > 23 || minute > 59 || view.getUint8(at + 2) !== COLON ? -1 : 60 * hour + minute;
}
