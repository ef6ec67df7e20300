import type { FieldForm } from "../forms/table.js";

/** How some numbers are written in a table. A field writes all of its numbers in one way. */
export class Numerals {
  /** The most decimal places of a number that ends in a zero, as 315.70 does. */
  paddedTo = 0;
  #fewestPlaces = Infinity;
  #hasPoint = false;
  /** One numeral that shows each trait. */
  readonly #examples: Partial<Record<"padded" | "shortest" | "bare" | "zeroed", string>> = {};

  add(numeral: string): void {
    const examples = this.#examples;
    // An exponent is not given back in any case, so it asks for no spelling.
    if (numeral.includes("e") || numeral.includes("E")) {
      this.#hasPoint = true;
      return;
    }
    const point = numeral.indexOf(".");
    const places = point < 0 ? 0 : numeral.length - point - 1;
    this.#hasPoint ||= point >= 0;
    if (places > this.paddedTo && numeral.endsWith("0"))
      [this.paddedTo, examples.padded] = [places, numeral];
    if (places < this.#fewestPlaces) [this.#fewestPlaces, examples.shortest] = [places, numeral];
    const first = numeral.startsWith("-") ? 1 : 0;
    if (point === first) examples.bare ??= numeral;
    else if (point === first + 1 && numeral[first] === "0") examples.zeroed ??= numeral;
  }

  /** Whether adding a numeral in plain digits would change nothing. */
  isLikeOthers(places: number, paddedTo: number, startsWithZero: boolean): boolean {
    if (paddedTo > this.paddedTo || places < this.#fewestPlaces) return false;
    return places === 0 || (this.#hasPoint && (!startsWithZero || "zeroed" in this.#examples));
  }

  /** Whether some are written as .5. */
  get omitsLeadingZero(): boolean {
    return "bare" in this.#examples;
  }

  /** Why no field writes them all as they are, if none does. */
  get clash(): string | undefined {
    const { padded, shortest, bare, zeroed } = this.#examples;
    if (this.paddedTo > this.#fewestPlaces)
      return `beside ${shortest!}, the last zero of ${padded!} may matter, as in a version`;
    return bare && zeroed && `${bare} and ${zeroed} start in different ways`;
  }

  /** Whether a field of numbers writes each as it is. */
  fit({ kind, minDecimals, omitsLeadingZero }: FieldForm): boolean {
    if (kind === "integer") return !this.#hasPoint;
    if (minDecimals < this.paddedTo || minDecimals > this.#fewestPlaces) return false;
    return !((omitsLeadingZero ? "zeroed" : "bare") in this.#examples);
  }
}
