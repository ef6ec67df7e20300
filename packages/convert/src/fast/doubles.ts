/** The powers of ten that a double holds exactly. */
export const POWERS = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));

/** A double gives back any number of up to 15 digits, which are those under this. */
export const SAFE_DIGITS = 1e15;

/** Multiplying by this cuts a double into two halves whose products are exact. */
const SPLITTER = 2 ** 27 + 1;

/** Exactly what rounding took from `a * b`, by Dekker's method. */
export function productError(a: number, b: number): number {
  const aHigh = a * SPLITTER - (a * SPLITTER - a);
  const bHigh = b * SPLITTER - (b * SPLITTER - b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - a * b + aHigh * bLow + aLow * bHigh + aLow * bLow;
}
