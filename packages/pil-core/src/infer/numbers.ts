import { floatToJson } from "../json/number.js";
import { MIN_DECIMALS } from "../json/spelling.js";
import type { ScalarName } from "../definition/types.js";
import type { ScalarChoice } from "./choice.js";

/** The widths that an integer can have, in bytes. */
const WIDTHS = [1, 2, 4, 8] as const;

/** What adaptive integers would make of a column, in bytes and bits over all its values. */
export interface Adaptation {
  width: number;
  bytesSaved: number;
  selectorBits: number;
}

/** What is known of a column's numbers: enough to find the narrowest type that holds them all. */
export class Numbers {
  count = 0;
  #min: number | bigint = Infinity;
  #max: number | bigint = -Infinity;
  #areIntegers = true;
  #areDoubles = true;
  #areSingles = true;
  #paddedTo = 0;
  /** The bytes that the integers need when each is as short as it can be. */
  #signedBytes = 0;
  #unsignedBytes = 0;

  add(value: number | bigint): void {
    this.count++;
    if (value < this.#min) this.#min = value;
    if (value > this.#max) this.#max = value;
    // A long integer is kept out of floats even where one holds it: it would not print the same.
    if (typeof value === "bigint") this.#areDoubles = false;
    else if (!Number.isSafeInteger(value) || Object.is(value, -0)) this.#areIntegers = false;
    if (Math.fround(Number(value)) !== value) this.#areSingles = false;
    if (!this.#areIntegers) return;
    const near = Number(value);
    this.#signedBytes += widthOf(near < 0 ? -1 - 2 * near : 2 * near);
    this.#unsignedBytes += widthOf(near);
  }

  /** Notes a number that was written as a float, with zeros up to so many places. */
  addSpelling(paddedTo: number): void {
    this.#areIntegers = false;
    if (paddedTo > this.#paddedTo) this.#paddedTo = paddedTo;
  }

  /** The narrowest type that holds every value exactly, if there is one. */
  choose(float32: boolean): ScalarChoice | undefined {
    const [min, max] = [this.#min, this.#max].map((end) =>
      typeof end === "number" ? floatToJson(end) : String(end),
    );
    const range = min === max ? `always ${min!}` : `from ${min!} to ${max!}`;
    const width = this.#integerWidth();
    if (width)
      return { type: `${this.#min < 0 ? "I" : "U"}${width * 8}` as ScalarName, reason: range };
    if (!this.#areDoubles) return undefined;
    const spelling = this.#paddedTo > 0 ? { [MIN_DECIMALS]: this.#paddedTo } : {};
    return float32 && this.#areSingles
      ? { type: "F32", reason: `${range}, all exact in 32 bits`, spelling }
      : { type: "F64", reason: range, spelling };
  }

  /** Whether a numeric type holds every value exactly. */
  fit(type: ScalarName): boolean {
    if (type.startsWith("F")) return this.#areDoubles && (type === "F64" || this.#areSingles);
    const count = 2 ** (/^[IU]\d|^REF/.test(type) ? Number(type.replace(/\D+/, "")) : 64);
    const least = /^(I|TIMESTAMP)/.test(type) ? -count / 2 : 0;
    return this.#areIntegers && this.#min >= least && this.#max < least + count;
  }

  /** Undefined unless the column is one of integers. */
  adaptation(): Adaptation | undefined {
    const width = this.#integerWidth();
    if (!width) return undefined;
    const shortest = this.#min < 0 ? this.#signedBytes : this.#unsignedBytes;
    const selectorBits = this.count * (width === 2 ? 1 : 2);
    return { width, bytesSaved: this.count * width - shortest, selectorBits };
  }

  #integerWidth(): number | undefined {
    if (!this.#areIntegers) return undefined;
    if (this.#min >= 0) return unsignedWidth(this.#max);
    const [low, high] = [signedWidth(this.#min), signedWidth(this.#max)];
    return low && high && Math.max(low, high);
  }
}

/** The bytes that a magnitude needs, if any width holds it. */
function widthOf(size: number): number {
  return size < 2 ** 16 ? (size < 2 ** 8 ? 1 : 2) : size < 2 ** 32 ? 4 : 8;
}

const LIMITS = WIDTHS.map((width) => 2 ** (width * 8));

function unsignedWidth(value: number | bigint): number | undefined {
  return WIDTHS[LIMITS.findIndex((limit) => value < limit)];
}

function signedWidth(value: number | bigint): number | undefined {
  return WIDTHS[LIMITS.findIndex((limit) => value >= -limit / 2 && value < limit / 2)];
}
