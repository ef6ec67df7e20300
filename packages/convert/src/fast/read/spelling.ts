import { slotOf } from "@pilpack/core/stage";
import { parseNumber } from "@pilpack/core/json";
import type { ChangeCount, WatchedField } from "../../fit/changes.js";
import { MINUS, POINT, ZERO } from "../bytes.js";
import { POWERS, SAFE_DIGITS } from "../doubles.js";
import { FIRST_SECOND, LAST_SECOND } from "../calendar.js";
import { type ReadValue, textIn } from "./memory.js";
import { isShortest, isSpelling, placesOf } from "./numbers.js";

// Whether a value that has just been staged will come back as its text is, from `at` to `end`.

export type IsAsWritten = (view: DataView, at: number, end: number, index: number) => boolean;

/** Asked before a value is changed, with the place of its text. */
export type MayChange = (count: ChangeCount, at: number) => boolean;

/** Reads as `read` does, and has each value counted that will be spelt otherwise. */
export function watching(
  read: ReadValue,
  isAsWritten: IsAsWritten,
  mayRespell: (at: number) => boolean,
): ReadValue {
  return (view, at, index, option) => {
    const end = read(view, at, index, option);
    return end < 0 || isAsWritten(view, at, end, index) || mayRespell(at) ? end : -1;
  };
}

/** Whether a UUID, or a word of four letters or more, is in lower case. */
export const isLowerCase: IsAsWritten = (view, at, end) => {
  let small = end - at < 4 ? 0 : view.getInt32(end - 4, true);
  for (; at + 4 < end; at += 4) small &= view.getInt32(at, true);
  return (small & 0x20202020) === 0x20202020;
};

export function timeTest(
  digits: number,
  omitsZeroFraction: boolean,
  takesTicks: boolean,
): IsAsWritten {
  return (view, at, end, index) => {
    if (view.getUint8(at + 4) !== MINUS) {
      if (!takesTicks) return false;
      const slot = slotOf(index);
      const near = view.getInt32(slot + 4, true) * 2 ** 32 + view.getUint32(slot, true);
      return near < FIRST_SECOND * POWERS[digits]! || near >= (LAST_SECOND + 1) * POWERS[digits]!;
    }
    if (view.getUint8(end - 1) !== 0x5a || view.getUint8(at + 10) !== 0x54) return false;
    if (end - at !== 21 + digits) return omitsZeroFraction && end - at === 20;
    if (!omitsZeroFraction) return true;
    while (view.getUint8(end - 2) === ZERO) end--;
    return view.getUint8(end - 2) !== POINT;
  };
}

/** JSON's numbers have no spelling to keep, but they have digits that a double may not. */
export const keepsDigits: IsAsWritten = (view, at, end, index) =>
  isSpelling(view, index) || typeof parseNumber(textIn(view, at, end)) === "number";

/** For a table's cell. */
export function floatTest({ form, textOf }: WatchedField): IsAsWritten {
  const { minDecimals, omitsLeadingZero } = form;
  return (view, at, end, index) => {
    const value = view.getFloat64(slotOf(index), true);
    const size = Math.abs(value);
    const places = placesOf(view, index);
    const isOrdinary = size >= 1e-6 ? size < SAFE_DIGITS : 1 / value === Infinity;
    if (places < 0 || !isOrdinary || !isShortest(view, index, end))
      return textOf(value) === textIn(view, at, end).replace(",", ".");
    if (places < minDecimals || (places > minDecimals && view.getUint8(end - 1) === ZERO))
      return false;
    if (size >= 1 || places === 0) return true;
    return (view.getUint8(value < 0 ? at + 1 : at) !== ZERO) === omitsLeadingZero;
  };
}
