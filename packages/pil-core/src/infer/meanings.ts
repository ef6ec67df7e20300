import { fitsNanoseconds, quantityOf, type TextMeaning } from "../forms/meanings.js";
import { Numerals } from "./numerals.js";

type Kind = TextMeaning["kind"];

/** The kinds that text alone can show. No text is of two of them. */
const RECOGNISED = ["date", "time", "local_datetime", "offset_datetime", "decimal"] as const;

/** Their rarer spellings, which count only in a field that has the meaning already. */
const RARE = /^(?:-?infinity|[-+]\d+-|24:)/;

/** The digits of the decimals that engines keep in 64 bits, and in 128. */
const PRECISIONS = [18, 38];

/** What some texts could all mean. */
export class Meanings {
  /** Undefined before the first text, and null once they can have no meaning. */
  #kind: Kind | null | undefined;
  #places = 0;
  #areInNanoseconds = true;
  /** It is also told of a table's numbers, which are decimals if their column becomes text. */
  readonly #numerals: Numerals;

  constructor(numerals: Numerals) {
    this.#numerals = numerals;
  }

  /** The meaning that suits them all, if it is likely, or is of a kind that a field has `already`. */
  static suiting(all: readonly Meanings[], already?: TextMeaning): TextMeaning | undefined {
    const kinds = new Set(all.map((each) => each.kind).filter((kind) => kind !== undefined));
    const [kind] = kinds;
    if (!kind || kinds.size > 1) return undefined;
    const least = already?.kind === kind ? already : undefined;
    const places = Math.max(least?.places ?? 0, ...all.map((each) => each.places));
    if (kind !== "decimal") return { kind, places };
    const numerals = all.map((each) => each.#numerals);
    if (!least && (places === 0 || Numerals.versionsIn(numerals))) return undefined;
    const digits = places + Math.max(...numerals.map(({ wholeDigits }) => wholeDigits));
    const precision = PRECISIONS.find((most) => most >= Math.max(digits, least?.precision ?? 0));
    return precision === undefined ? undefined : { kind, places, precision };
  }

  get kind(): Kind | null | undefined {
    const { areAllPlain, isEmpty } = this.#numerals;
    if (isEmpty) return this.#kind;
    return areAllPlain && (this.#kind === undefined || this.#kind === "decimal") ? "decimal" : null;
  }

  get places(): number {
    return Math.max(this.#places, this.#numerals.mostPlaces);
  }

  /** Whether a time that nanoseconds do not reach would be news. */
  get areInNanoseconds(): boolean {
    return this.#areInNanoseconds;
  }

  /** `stated` is the kind that the text's own field gives it. */
  add(text: string, stated?: Kind): void {
    if (this.#kind === null) return;
    const kind = this.#kind ?? stated ?? RECOGNISED.find((each) => quantityOf(each, text));
    const quantity = kind && (kind === stated || !RARE.test(text)) && quantityOf(kind, text);
    this.#kind = quantity ? kind : null;
    if (!quantity) return;
    this.#places = Math.max(this.#places, quantity.places);
    if (kind === "decimal") this.#numerals.add(text);
    else this.#areInNanoseconds &&= fitsNanoseconds(quantity);
  }

  /** Something that is written as no meaning is. */
  addOther(): void {
    this.#kind = null;
  }

  /** Whether each of them has this meaning. */
  fit({ kind, places, precision }: TextMeaning): boolean {
    if (this.kind === undefined) return true;
    if (this.kind !== kind || this.places > places) return false;
    if (precision === undefined) return places <= 6 || this.#areInNanoseconds;
    return this.#numerals.wholeDigits <= precision - places;
  }
}

/** Texts that stand for all that have a meaning: one that suits these suits any. */
export function extremesOf({ kind, places, precision = places }: TextMeaning): string[] {
  const fraction = places > 0 ? `.${"9".repeat(places)}` : "";
  const dateTime = `${places > 6 ? 2000 : 9999}-12-31T00:00:00${fraction}`;
  const texts: Record<Kind, string> = {
    date: "9999-12-31",
    time: `00:00:00${fraction}`,
    local_datetime: dateTime,
    offset_datetime: `${dateTime}+01:00`,
    duration: `PT0${fraction}S`,
    interval: `P1MT0${fraction}S`,
    decimal: `-${"9".repeat(precision - places) || "0"}${fraction}`,
  };
  return [texts[kind]];
}
