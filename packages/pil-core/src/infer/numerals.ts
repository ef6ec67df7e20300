import type { FieldForm } from "../forms/table.js";

// What a numeral can show, a bit each.
/** It starts as .5 does, or as 0.5 does. */
const BARE = 1;
const ZEROED = 2;
/** It has one decimal place. */
const SHORT = 4;
/** It ends as 1.10, 1.20 or 1.30 does, and so as a version that has passed 1.9. */
const ROUND = 8;
/** No version is written so: it is negative, or like 1.05, or has many places. */
const AMOUNT = 16;

function traitsOf(places: number, isPadded: boolean, tenths: number, isNegative: boolean): number {
  if (isNegative || places > 3 || (places > 1 && tenths === 0)) return AMOUNT;
  return places === 1 ? SHORT : isPadded && tenths <= 3 ? ROUND : 0;
}

/** How some numbers are written in a table, or as text. A field writes all of its numbers in one way. */
export class Numerals {
  /** The most decimal places of a number that ends in a zero, as 315.70 does. */
  paddedTo = 0;
  mostPlaces = 0;
  /** The most digits before the point. */
  wholeDigits = 0;
  /** Whether each is in plain digits, with any point between them. */
  areAllPlain = true;
  /** Ten to the power of `wholeDigits`. */
  #ceiling = 1;
  #fewestPlaces = Infinity;
  #hasPoint = false;
  #traits = 0;
  /** The first numeral with each trait. */
  readonly #examples = new Map<number, string>();

  /** Two of them that look like versions, if some do and none speaks against it. */
  static versionsIn(all: readonly Numerals[]): [round: string, short: string] | undefined {
    const [round, short, amount] = [ROUND, SHORT, AMOUNT].map((trait) =>
      all.map((each) => each.#examples.get(trait)).find(Boolean),
    );
    return round && short && !amount ? [round, short] : undefined;
  }

  /** Whether they would all pass for versions, as 2.50 and 3.1 would, and 2.05 would not. */
  get mayBeVersions(): boolean {
    return (this.#traits & AMOUNT) === 0;
  }

  get isEmpty(): boolean {
    return this.#fewestPlaces === Infinity && this.areAllPlain;
  }

  add(numeral: string): void {
    // An exponent is not given back in any case, so it asks for no spelling.
    if (numeral.includes("e") || numeral.includes("E")) {
      [this.#hasPoint, this.areAllPlain] = [true, false];
      return;
    }
    const point = numeral.indexOf(".");
    const places = point < 0 ? 0 : numeral.length - point - 1;
    const first = numeral.startsWith("-") ? 1 : 0;
    const isPadded = places > 0 && numeral.endsWith("0");
    const whole = numeral[first] === "0" ? 0 : (point < 0 ? numeral.length : point) - first;
    this.#hasPoint ||= point >= 0;
    this.areAllPlain &&= point < 0 || places > 0;
    if (isPadded) this.paddedTo = Math.max(this.paddedTo, places);
    this.#fewestPlaces = Math.min(this.#fewestPlaces, places);
    this.mostPlaces = Math.max(this.mostPlaces, places);
    if (whole > this.wholeDigits) [this.wholeDigits, this.#ceiling] = [whole, 10 ** whole];
    this.#see(traitsOf(places, isPadded, Number(numeral[point + 1]), first > 0), numeral);
    if (point >= 0 && whole === 0) this.#see(point === first ? BARE : ZEROED, numeral);
  }

  #see(trait: number, numeral: string): void {
    if (this.#traits !== (this.#traits |= trait)) this.#examples.set(trait, numeral);
  }

  /** Whether adding a numeral in plain digits would change nothing. `tenths` is its digit after the point. */
  isLikeOthers(value: number, places: number, isPadded: boolean, tenths: number): boolean {
    if (places < this.#fewestPlaces || places > this.mostPlaces) return false;
    const size = Math.abs(value);
    if (size >= this.#ceiling || (isPadded && places > this.paddedTo)) return false;
    const traits = traitsOf(places, isPadded, tenths, value < 0 || Object.is(value, -0));
    return ((traits | (places > 0 && size < 1 ? ZEROED : 0)) & ~this.#traits) === 0;
  }

  /** Whether some are written as .5. */
  get omitsLeadingZero(): boolean {
    return (this.#traits & BARE) > 0;
  }

  /** Whether no field of numbers writes them all as they are. */
  get clash(): boolean {
    return this.paddedTo > this.#fewestPlaces || (~this.#traits & (BARE | ZEROED)) === 0;
  }

  /** Whether a field of numbers writes each as it is. */
  fit({ kind, minDecimals, omitsLeadingZero }: FieldForm): boolean {
    if (kind === "integer") return !this.#hasPoint;
    if (minDecimals < this.paddedTo || minDecimals > this.#fewestPlaces) return false;
    return (this.#traits & (omitsLeadingZero ? ZEROED : BARE)) === 0;
  }
}
