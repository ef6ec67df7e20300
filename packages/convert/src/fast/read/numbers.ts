import { DIRECT, slotOf } from "@pilpack/core/stage";
import { FALS_WORD, MINUS, PLUS, POINT, TRUE_WORD, ZERO } from "../bytes.js";
import { POWERS, productError, SAFE_DIGITS } from "../doubles.js";
import { type ReadValue } from "./memory.js";

/** A float's option in JSON. In a table, where .5 is a number too, it is the decimal mark. */
export const STRICT = 0;

/** Stages a 64-bit integer, from a double that is near it and its exact low 32 bits. */
export function stageLong(
  view: DataView,
  index: number,
  near: number,
  low: number,
  bits: number,
): boolean {
  const high = Math.floor((near - (low >>> 0)) / 2 ** 32 + 0.5);
  view.setUint8(index, DIRECT);
  view.setInt32(slotOf(index), low, true);
  view.setInt32(slotOf(index) + 4, high, true);
  if (bits === 64) return high >= 0 && high < 2 ** 32;
  if (bits === -64) return high >= -(2 ** 31) && high < 2 ** 31;
  return bits === 32 ? high === 0 : bits === -32 && high === low >> 31;
}

/** An integer of so many `bits`, which are negated for one with a sign. */
export const readInteger: ReadValue = (view, at, index, bits) => {
  const sign = view.getUint8(at) === MINUS ? -1 : 0;
  const first = at - sign;
  let low = 0;
  let digit: number;
  for (at = first; (digit = view.getUint8(at) - ZERO) >>> 0 < 10; at++) {
    low = (Math.imul(low, 10) + digit) | 0;
  }
  if (at === first || (view.getUint8(first) === ZERO && at - first - sign > 1)) return -1;
  low = ((low ^ sign) - sign) | 0;
  if (at - first > 9) {
    const near = valueOfDigits(view, first, at);
    return stageLong(view, index, sign < 0 ? -near : near, low, bits) ? at : -1;
  }
  const spare =
    bits < 0 ? (low ^ sign) >> (-bits > 32 ? 31 : -bits - 1) : low >> (bits > 31 ? 31 : bits);
  if (spare !== 0) return -1;
  view.setUint8(index, DIRECT);
  view.setInt32(slotOf(index), low, true);
  view.setInt32(slotOf(index) + 4, sign, true);
  return at;
};

/** A whole number with no sign that has too many digits for `readDouble`, as IDs often have. */
export function readLong(view: DataView, at: number, index: number): number {
  const end = readInteger(view, at, index, 64);
  return end - at > 15 ? end : -1;
}

/** What `readLong` has staged, as `parseJson` gives it. */
export function longAt(view: DataView, index: number): number | bigint {
  const long = view.getBigUint64(slotOf(index), true);
  return long > Number.MAX_SAFE_INTEGER ? long : Number(long);
}

/** The value of four digits, or -1. Both pairs are worked out at once. */
function fourDigitsAt(view: DataView, at: number): number {
  const digits = view.getInt32(at, true) ^ 0x30303030;
  if (((digits | (digits + 0x06060606)) & 0xf0f0f0f0) !== 0) return -1;
  const pairs = (Math.imul(digits, 10) + (digits >> 8)) & 0x00ff00ff;
  return 100 * (pairs & 255) + (pairs >> 16);
}

/** A double that is near the number that some digits make, and is that number up to 2⁵³. */
function valueOfDigits(view: DataView, start: number, end: number): number {
  let near = 0;
  for (; start + 4 <= end; start += 4) near = near * 10_000 + fourDigitsAt(view, start);
  for (; start < end; start++) near = near * 10 + (view.getUint8(start) - ZERO);
  return near;
}

// After a double in its slot come what is known of its digits, their decimal places, and for long
// ones how far they are from the double, in units of the last.
const [DIGITS, PLACES, ERROR] = [8, 9, 12];
const [DOUBTFUL, LONG, SHORT] = [0, 1, 2];

/** The double nearest to a number. */
export const readDouble: ReadValue = (view, at, index, mark) => {
  const minus = +(view.getUint8(at) === MINUS);
  const sign = 1 - 2 * minus;
  const first = at + minus;
  // The digits, as a double that is exact while it is small, and as their exact low 32 bits.
  let low = 0;
  let digit: number;
  for (at = first; (digit = view.getUint8(at) - ZERO) >>> 0 < 10; at++) {
    low = (Math.imul(low, 10) + digit) | 0;
  }
  let near = at - first > 9 ? valueOfDigits(view, first, at) : low;
  if (at === first ? mark === STRICT : at - first > 1 && view.getUint8(first) === ZERO) return -1;
  let places = 0;
  if (digit + ZERO === (mark === STRICT ? POINT : mark)) {
    const start = ++at;
    for (let four; (four = fourDigitsAt(view, at)) >= 0; at += 4) {
      near = near * 10_000 + four;
      low = (Math.imul(low, 10_000) + four) | 0;
    }
    for (; (digit = view.getUint8(at) - ZERO) >>> 0 < 10; at++) {
      near = near * 10 + digit;
      low = (Math.imul(low, 10) + digit) | 0;
    }
    if ((places = at - start) === 0) return -1;
  }
  if (at === first) return -1;
  const slot = slotOf(index);
  view.setUint16(slot + DIGITS, SHORT | (places << 8), true);
  if (((digit + ZERO) | 0x20) === 0x65) {
    const sign = view.getUint8(++at);
    const start = sign === MINUS || sign === PLUS ? ++at : at;
    let exponent = 0;
    for (; (digit = view.getUint8(at) - ZERO) >>> 0 < 10 && at < start + 3; at++) {
      exponent = exponent * 10 + digit;
    }
    places += sign === MINUS ? exponent : -exponent;
    if (at === start || places < -22) return -1;
    view.setInt8(slot + PLACES, -1);
  }
  if (places > 22) return -1;

  view.setUint8(index, DIRECT);
  if (near < SAFE_DIGITS) {
    // Both operands are exact, so the one rounding is the right one.
    const size = places > 0 ? near / POWERS[places]! : near * POWERS[-places | 0]!;
    view.setFloat64(slot, size * sign, true);
    return at;
  }
  view.setFloat64(slot, near, true);
  return places > 0 && near < 1e19 && divideLong(view, slot, low, places, sign) ? at : -1;
};

/** Divides the slot's 16 to 19 digits, and mends the quotient by its remainder, unless that is near a tie. */
function divideLong(
  view: DataView,
  slot: number,
  low: number,
  places: number,
  sign: number,
): boolean {
  const near = view.getFloat64(slot, true);
  const scale = POWERS[places]!;
  const guess = near / scale;
  const remainder = near - guess * scale + ((low - (near | 0)) | 0) - productError(guess, scale);
  const size = guess + (remainder / scale) * (1 + 1e-10);
  view.setFloat64(slot, size * sign, true);
  const error = remainder - (size - guess) * scale;
  view.setFloat32(slot + ERROR, error, true);
  view.setUint8(slot + DIGITS, Math.abs(error) < 0.499999 ? LONG : DOUBTFUL);
  return size === guess + (remainder / scale) * (1 - 1e-10);
}

/** Whether the double in a slot loses none of the digits that it was read from. */
export function isSpelling(view: DataView, index: number): boolean {
  return view.getUint8(slotOf(index) + DIGITS) !== DOUBTFUL;
}

/** The decimal places that it was written with, or -1 if it had an exponent. */
export function placesOf(view: DataView, index: number): number {
  return view.getInt8(slotOf(index) + PLACES);
}

const power = new DataView(new ArrayBuffer(8));

/** Whether it is surely printed with those digits, which have no exponent and stop at `end`. */
export function isShortest(view: DataView, index: number, end: number): boolean {
  const slot = slotOf(index);
  const digits = view.getUint8(slot + DIGITS);
  if (digits !== LONG) return digits === SHORT;
  // One digit fewer would do if a multiple of ten lay within half the gap to the next double.
  power.setInt32(4, view.getInt32(slot + 4, true) & 0x7ff00000, true);
  const reach = power.getFloat64(0, true) * 2 ** -53 * POWERS[placesOf(view, index)]!;
  const last = view.getUint8(end - 1) - ZERO - view.getFloat32(slot + ERROR, true);
  return Math.min(Math.abs(last), 10 - last) > reach + 1e-5;
}

/** Reads an F32. `mayRound` is asked about a number, by its place, that this would change. */
export function singleReader(read: ReadValue, mayRound: (at: number) => boolean): ReadValue {
  return (view, at, index, mark) => {
    const end = read(view, at, index, mark);
    if (end < 0) return -1;
    const value = view.getFloat64(slotOf(index), true);
    view.setFloat32(slotOf(index), value, true);
    return Math.fround(value) === value || mayRound(at) ? end : -1;
  };
}

/** True or false. In a table it may be in any case, or be 1 or 0. */
export const readBoolean: ReadValue = (view, at, index, isLoose) => {
  const lower = isLoose === 1 ? 0x20202020 : 0;
  const word = view.getInt32(at, true) | lower;
  const digit = view.getUint8(at) - ZERO;
  const isDigit = isLoose === 1 && digit >>> 1 === 0;
  view.setUint8(index, DIRECT);
  view.setUint8(slotOf(index), isDigit ? digit : word === TRUE_WORD ? 1 : 0);
  if (isDigit) return at + 1;
  if (word === TRUE_WORD) return at + 4;
  return word === FALS_WORD && (view.getUint8(at + 4) | (lower & 255)) === 0x65 ? at + 5 : -1;
};
