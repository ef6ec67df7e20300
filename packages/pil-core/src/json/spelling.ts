import type { FieldDescription } from "../definition/document.js";

/** The annotation that pads a float with zeros to so many decimal places, as in 315.70. */
export const MIN_DECIMALS = "min_decimals";

/** The annotation that writes a time on a whole second with no fraction, as in 09:30:00Z. */
export const OMIT_ZERO_FRACTION = "omit_zero_fraction";

/** The most places that `min_decimals` may ask for. Any other value of it is ignored. */
export const MAX_DECIMALS = 40;

/** How a field's annotations ask for its values to be written. */
export interface FieldSpelling {
  /** The least number of decimal places in a float. */
  readonly minDecimals: number;
  readonly omitsZeroFraction: boolean;
}

/** The spelling that a field's annotations ask for. */
export function spellingOf({ annotations }: FieldDescription): FieldSpelling {
  const places = annotations[MIN_DECIMALS] as number;
  const isUsable = Number.isInteger(places) && places > 0 && places <= MAX_DECIMALS;
  return {
    minDecimals: isUsable ? places : 0,
    omitsZeroFraction: annotations[OMIT_ZERO_FRACTION] === true,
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
