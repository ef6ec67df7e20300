import { FALS_WORD, MINUS, POINT, TRUE_WORD, ZERO, zerosBefore } from "../bytes.js";
import { POWERS, productError, SAFE_DIGITS } from "../doubles.js";

/**
 * Prints the value of `length` bytes at `at` in `view` to `out` in `text`. It returns the end of
 * what it printed, or -1 to leave the value to the general writer. It may scribble past that end.
 */
export type PrintValue = (
  view: DataView,
  at: number,
  length: number,
  text: DataView,
  out: number,
  option: number,
) => number;

/** Added to the least number of decimal places, in a float's option, to print 0.5 as .5. */
export const NO_LEADING_ZERO = 64;

const ZEROS = 0x30303030;

/** The four digits of a number under 10,000, a byte each. Both halves are divided at once. */
function digitsOf(value: number): number {
  const hundreds = (value * 5243) >> 19;
  const pairs = hundreds | ((value - 100 * hundreds) << 16);
  const tens = (Math.imul(pairs, 103) >> 10) & 0x000f000f;
  return tens | ((pairs - 10 * tens) << 8);
}

/** The same digits as a word of text. */
export function fourDigits(value: number): number {
  return digitsOf(value) | ZEROS;
}

export function printEightDigits(text: DataView, out: number, value: number): number {
  const high = (value / 10_000) | 0;
  text.setInt32(out, fourDigits(high), true);
  text.setInt32(out + 4, fourDigits(value - 10_000 * high), true);
  return out + 8;
}

/** Prints a number under 2³¹. */
function printSmall(text: DataView, out: number, value: number): number {
  if (value >= 10_000) {
    const high = (value / 10_000) | 0;
    out = printSmall(text, out, high);
    text.setInt32(out, fourDigits(value - 10_000 * high), true);
    return out + 4;
  }
  const digits = digitsOf(value);
  const skipped = zerosBefore(digits | 0x01000000);
  text.setInt32(out, (digits | ZEROS) >> (8 * skipped), true);
  return out + 4 - skipped;
}

/** Prints a whole number under 2⁶⁴, from the nearest double and its exact low 32 bits. */
export function printWhole(text: DataView, out: number, near: number, low: number): number {
  if (near < 2 ** 31) return printSmall(text, out, low);
  const high = quotientOf(near, low, 1e8);
  out = printWhole(text, out, high, high | 0);
  return printEightDigits(text, out, (low - Math.imul(high, 1e8)) | 0);
}

/** Such a number divided by up to 10⁹ and rounded down. The remainder shows if the double was off. */
export function quotientOf(near: number, low: number, divisor: number): number {
  const guess = Math.floor(near / divisor);
  return guess + Math.floor(((low - Math.imul(guess, divisor)) | 0) / divisor);
}

export const printUnsigned: PrintValue = (view, at, length, text, out) => {
  const word = view.getInt32(at, true);
  if (length < 4) return printSmall(text, out, word & ~(-1 << (8 * length)));
  if (length === 4 && word >= 0) return printSmall(text, out, word);
  const high = length === 8 ? view.getUint32(at + 4, true) : 0;
  return printWhole(text, out, high * 2 ** 32 + (word >>> 0), word);
};

export const printSigned: PrintValue = (view, at, length, text, out) => {
  text.setUint8(out, MINUS);
  const word = view.getInt32(at, true);
  const low = length < 4 ? (word << (32 - 8 * length)) >> (32 - 8 * length) : word;
  const sign = low >> 31;
  const size = ((low ^ sign) - sign) | 0;
  if (length < 8 && size >= 0) return printSmall(text, out - sign, size);
  const near = (length === 8 ? view.getInt32(at + 4, true) : sign) * 2 ** 32 + (low >>> 0);
  return near < 0 ? printWhole(text, out + 1, -near, -low | 0) : printWhole(text, out, near, low);
};

export const printBoolean: PrintValue = (view, at, _, text, out) => {
  const value = view.getUint8(at);
  text.setInt32(out, value === 1 ? TRUE_WORD : FALS_WORD, true);
  text.setUint8(out + 4, 0x65);
  return out + 5 - value;
};

/** Holds a float on its way to being printed. As an argument, it would be put on the heap. */
export const staged = new DataView(new ArrayBuffer(16));

export const printFloat: PrintValue = (view, at, length, text, out, option) => {
  staged.setFloat64(0, length === 8 ? view.getFloat64(at, true) : view.getFloat32(at, true), true);
  return printStaged(text, out, option);
};

/** Prints the staged float as `String` does, unless that takes an exponent. */
export function printStaged(text: DataView, out: number, option: number): number {
  const size = Math.abs(staged.getFloat64(0, true));
  const sign = staged.getInt32(4, true) >>> 31;
  if (!(size < SAFE_DIGITS) || (size < 1e-6 && (size > 0 || sign === 1))) return -1;
  text.setUint8(out, MINUS);
  out += sign;

  const whole = Math.floor(size);
  let point = out;
  if (whole > 0 || option < NO_LEADING_ZERO || option + size === NO_LEADING_ZERO) {
    point =
      whole < 2 ** 31 ? printSmall(text, out, whole | 0) : printWhole(text, out, whole, whole | 0);
  }
  const places = option % NO_LEADING_ZERO;
  if (whole === size && places === 0) return point;

  // Any 15 digits that give the float back are its shortest, once their last zeros are off.
  let end = point + 1;
  const scaled = Math.floor(size * 1e8 + 0.5);
  if (scaled < SAFE_DIGITS && scaled / 1e8 === size) {
    end = printEightDigits(text, end, (scaled - whole * 1e8) | 0);
  } else if (whole !== size) {
    end = printLongFraction(text, point, whole > 0 ? point - out : 0);
    if (end < 0) return -1;
  }
  text.setUint8(point, POINT);
  while (text.getUint8(end - 1) === ZERO) end--;
  while (end <= point + places) text.setUint8(end++, ZERO);
  return end;
}

/** A comparison that is closer than this, in units of the 17th digit, is left to the engine. */
const DOUBT = 1e-5;

/**
 * Prints the staged float's fraction after `point`. It finds the first 17 digits and what is left
 * over, and rounds them to 15 or 16 if that stays within half the gap to the next float.
 */
function printLongFraction(text: DataView, point: number, wholeDigits: number): number {
  const size = Math.abs(staged.getFloat64(0, true));
  let places = 17 - wholeDigits;
  while (places < 22 && size * POWERS[places]! < 1e16) places++;
  const scale = POWERS[places]!;
  staged.setInt32(8, 0, true);
  staged.setInt32(12, staged.getInt32(4, true) & 0x7ff00000, true);
  const power = staged.getFloat64(8, true);
  // Below a power of two, the gap is half as wide.
  if (power === size) return -1;
  const reach = power * 2 ** -53 * scale;

  let high = Math.floor((size * scale) / 1e8);
  const rest = size * scale - high * 1e8 + productError(size, scale);
  let low: number;
  for (let step = 100; ; step = (step / 10) | 0) {
    low = Math.floor(rest / step + 0.5) * step;
    const distance = Math.abs(low - rest);
    if (Math.abs(distance - reach) < DOUBT || step === 0) return -1;
    if (distance > reach) continue;
    if (step / 2 - distance < DOUBT) return -1;
    break;
  }
  const carry = Math.floor(low / 1e8);
  high += carry;
  if (high < 1e8 || high >= 1e9) return -1;

  // The digits are printed so that those of the fraction fall in place. The others then move back.
  const start = point + 1 + places - 17;
  for (let at = point + 1; at < start; at++) text.setUint8(at, ZERO);
  printSmall(text, start, high | 0);
  const end = printEightDigits(text, start + 9, (low - carry * 1e8) | 0);
  for (let at = start; at <= point; at++) text.setUint8(at - 1, text.getUint8(at));
  return end;
}
