import type { Meaning } from "../forms/table.js";
import { floatToJson } from "../json/number.js";

/** What is known of some numbers: enough to tell which types hold them all. */
export class Numbers {
  count = 0;
  #min: number | bigint = Infinity;
  #max: number | bigint = -Infinity;
  #areIntegers = true;
  #areDoubles = true;
  #areSingles = true;

  /** The least and the greatest of them all, in words. */
  static rangeOf(all: readonly Numbers[]): string {
    const min = all.map((each) => each.#min).reduce((a, b) => (b < a ? b : a));
    const max = all.map((each) => each.#max).reduce((a, b) => (b > a ? b : a));
    const [from, to] = [min, max].map((end) =>
      typeof end === "number" ? floatToJson(end) : String(end),
    );
    return from === to ? `always ${from!}` : `from ${from!} to ${to!}`;
  }

  add(value: number | bigint): void {
    this.count++;
    if (value < this.#min) this.#min = value;
    if (value > this.#max) this.#max = value;
    // A long integer is kept out of floats even where one holds it: it would not print the same.
    if (typeof value === "bigint") this.#areDoubles = false;
    else if (!Number.isSafeInteger(value) || Object.is(value, -0)) this.#areIntegers = false;
    const near = Number(value);
    if (Math.fround(near) !== near && !Number.isNaN(near)) this.#areSingles = false;
  }

  /** Whether a numeric type holds every value exactly. */
  fit(form: Meaning & { kind: "integer" | "float" }): boolean {
    if (form.kind === "float") return this.#areDoubles && (form.bits === 64 || this.#areSingles);
    const count = 2 ** form.bits;
    const least = form.isSigned ? -count / 2 : 0;
    return this.#areIntegers && this.#min >= least && this.#max < least + count;
  }
}
