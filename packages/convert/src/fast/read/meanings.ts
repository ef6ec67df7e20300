import { hasMeaning, type TextMeaning } from "@pilpack/core/forms";
import { COLON, MINUS, PLUS, POINT, SPACE, ZERO } from "../bytes.js";
import { SECONDS_IN_DAY } from "../calendar.js";
import { POWERS } from "../doubles.js";
import { textIn } from "./memory.js";
import { daysAt, minutesAt, NO_DATE, twoDigits } from "./texts.js";

// The ordinary spellings of dates, times and decimals, read from their bytes. Any other text is for
// the core's `quantityOf` to judge. Nothing outside the text is read.

const DATE_LENGTH = "0000-00-00".length;
const CLOCK_LENGTH = "00:00:00".length;
/** A double holds any integer of so many digits. */
const SAFE_LENGTH = 15;

/** What `scanMeant` last found: days, seconds or units, and then the digits after the point. */
export const scanned = { whole: 0.5, fraction: 0.5, places: 0 };

/** Whether nanoseconds since 1970 surely reach so many seconds. */
export function isInNanoseconds(seconds: number): boolean {
  return Math.abs(seconds) < 9.2e9;
}

/** Whether a range of bytes is an ordinary text of this kind. If so, `scanned` has its value. */
export function scanMeant(
  kind: TextMeaning["kind"],
  view: DataView,
  start: number,
  end: number,
): boolean {
  scanned.fraction = scanned.places = 0;
  switch (kind) {
    case "date":
      return end - start === DATE_LENGTH && (scanned.whole = daysAt(view, start)) !== NO_DATE;
    case "time":
      return scanClock(view, start, end) === end;
    case "local_datetime":
      return scanDateTime(view, start, end) === end;
    case "offset_datetime":
      return scanOffset(view, scanDateTime(view, start, end), end);
    case "decimal":
      return scanDecimal(view, start, end);
    case "duration":
    case "interval":
      return false;
  }
}

/** Gives the test of whether a range of UTF-8 has a meaning. It builds a string only for an odd one. */
export function meaningTest(
  meaning: TextMeaning,
): (view: DataView, start: number, end: number) => boolean {
  const { kind, places, precision } = meaning;
  const limit =
    precision === undefined ? (places > 6 ? 9.2e9 : Infinity) : 10 ** (precision - places);
  return (view, start, end) =>
    (scanMeant(kind, view, start, end) &&
      scanned.places <= places &&
      Math.abs(scanned.whole) < limit) ||
    hasMeaning(textIn(view, start, end), meaning);
}

/** Passes over a point and at most so many digits, if they are there. -1 for a point alone. */
function scanFraction(view: DataView, at: number, end: number, most: number): number {
  if (at === end || view.getUint8(at) !== POINT) return at;
  const start = ++at;
  let fraction = 0;
  for (let digit; at < end && (digit = view.getUint8(at) - ZERO) >>> 0 < 10; at++)
    fraction = 10 * fraction + digit;
  scanned.fraction = fraction;
  scanned.places = at - start;
  return at === start || at - start > most ? -1 : at;
}

function scanClock(view: DataView, at: number, end: number): number {
  const minutes = end - at < "00:00".length ? -1 : minutesAt(view, at);
  if (minutes < 0) return -1;
  scanned.whole = 60 * minutes;
  if (end - at < CLOCK_LENGTH || view.getUint8(at + 5) !== COLON) return at + 5;
  const second = twoDigits(view, at + 6);
  scanned.whole += second;
  return second > 59 ? -1 : scanFraction(view, at + CLOCK_LENGTH, end, 9);
}

function scanDateTime(view: DataView, at: number, end: number): number {
  if (end - at <= DATE_LENGTH) return -1;
  const days = daysAt(view, at);
  const gap = view.getUint8(at + DATE_LENGTH);
  if (days === NO_DATE || (gap !== 0x54 && gap !== SPACE)) return -1;
  const after = scanClock(view, at + DATE_LENGTH + 1, end);
  scanned.whole += days * SECONDS_IN_DAY;
  return after;
}

/** Z, +01, +0100 or +01:00. */
function scanOffset(view: DataView, at: number, end: number): boolean {
  if (at < 0 || at === end) return false;
  const sign = view.getUint8(at);
  const length = end - at;
  if (sign !== PLUS && sign !== MINUS) return sign === 0x5a && length === 1;
  if (length !== 3 && length !== 5 && (length !== 6 || view.getUint8(at + 3) !== COLON))
    return false;
  const hours = twoDigits(view, at + 1);
  const minutes = length === 3 ? 0 : twoDigits(view, end - 2);
  scanned.whole += (3600 * hours + 60 * minutes) * (sign === PLUS ? -1 : 1);
  return hours < 24 && minutes < 60;
}

/** Both parts of a negative one are negative. */
function scanDecimal(view: DataView, at: number, end: number): boolean {
  const isNegative = at < end && view.getUint8(at) === MINUS;
  const start = isNegative ? ++at : at;
  let whole = 0;
  for (let digit; at < end && (digit = view.getUint8(at) - ZERO) >>> 0 < 10; at++)
    whole = 10 * whole + digit;
  if (at === start || (at - start > 1 && view.getUint8(start) === ZERO)) return false;
  // A long integer is often an ID. Its value is rough, but stays below the next power of ten.
  if (at - start > SAFE_LENGTH) whole = Math.min(whole, 0.99 * POWERS[at - start]!);
  else if (scanFraction(view, at, end, SAFE_LENGTH - (at - start)) === end) at = end;
  scanned.whole = isNegative ? -whole : whole;
  if (isNegative) scanned.fraction = -scanned.fraction;
  return at === end && !Number.isNaN(whole);
}
