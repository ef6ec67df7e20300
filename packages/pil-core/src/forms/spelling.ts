import type { Annotations } from "../definition/document.js";
import { meaningText, MEANS, parseMeaning, type TextMeaning } from "./meanings.js";

/** The annotations that make a field's values come back as they were written. */
export interface Spelling {
  /** Pads a float with zeros to so many decimal places, as in 315.70. */
  readonly min_decimals?: number;
  /** Writes a float in a table as .5, which JSON cannot. */
  readonly omit_leading_zero?: true;
  /** Writes a time on a whole second with no fraction, as in 09:30:00Z. */
  readonly omit_zero_fraction?: true;
  /** What a text means, such as `date` or `decimal(18,2)`. */
  readonly [MEANS]?: string;
}

/** The most places that `min_decimals` may ask for. Any other value of it is ignored. */
export const MAX_DECIMALS = 40;

/** How a field's annotations ask for its values to be written. */
export interface FieldSpelling {
  /** The least number of decimal places in a float. */
  readonly minDecimals: number;
  readonly omitsLeadingZero: boolean;
  readonly omitsZeroFraction: boolean;
  /** What its text means. Every value of the field should have that meaning. */
  readonly means?: TextMeaning | undefined;
}

/** The spelling that a field's annotations ask for, as far as it applies to its kind of value. */
export function spellingOf(
  annotations: Annotations,
  kind: string,
  isArray: boolean,
): FieldSpelling {
  const { min_decimals: places = 0, ...flags } = annotations as Spelling;
  const isUsable = Number.isInteger(places) && places > 0 && places <= MAX_DECIMALS;
  return {
    minDecimals: kind === "float" && isUsable ? places : 0,
    omitsLeadingZero: kind === "float" && !isArray && flags.omit_leading_zero === true,
    omitsZeroFraction: kind === "time" && flags.omit_zero_fraction === true,
    means: kind === "text" ? parseMeaning(flags[MEANS]) : undefined,
  };
}

/** The annotations that ask for a spelling. Those that it does without are undefined. */
export function annotationsOf(spelling: FieldSpelling): Annotations {
  return {
    min_decimals: spelling.minDecimals || undefined,
    omit_leading_zero: spelling.omitsLeadingZero || undefined,
    omit_zero_fraction: spelling.omitsZeroFraction || undefined,
    [MEANS]: spelling.means && meaningText(spelling.means),
  };
}

/** A float's JSON with zeros added, up to `places` after the point. A huge or tiny one is left be. */
export function padDecimals(json: string, places: number): string {
  if (json.includes("e")) {
    const [digits = "", exponent = ""] = json.replace(/^-|\./g, "").split("e");
    const zeros = -Number(exponent) - 1;
    if (zeros < 0 || zeros > MAX_DECIMALS) return json;
    json = `${json.startsWith("-") ? "-" : ""}0.${"0".repeat(zeros)}${digits}`;
  }
  const point = json.indexOf(".");
  return point < 0 ? `${json}.${"0".repeat(places)}` : json.padEnd(point + 1 + places, "0");
}
