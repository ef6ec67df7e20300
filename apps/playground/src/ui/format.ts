import { escapeLine } from "@pilpack/core/escape";

const whole = new Intl.NumberFormat("en");
const rounded = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

/** A number with its thousands marked. */
export function figure(number: number): string {
  return whole.format(number);
}

/** A count with its noun, such as "1 record" or "1,000 records". */
export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** A length in bytes: exact while it is short, and then to three digits. */
export function byteSize(bytes: number): string {
  if (bytes < 10_000) return `${figure(bytes)} B`;
  return bytes < 999_500
    ? `${rounded.format(bytes / 1e3)} kB`
    : `${rounded.format(bytes / 1e6)} MB`;
}

/** A byte as two hex digits. */
export function hexOf(byte: number): string {
  return byte.toString(16).padStart(2, "0").toUpperCase();
}

/** More of a name than a row has room for. */
const MOST_CHARACTERS = 400;

/** Someone's text for one line: what is invisible, or would reorder its neighbours, is spelt out. */
export function visible(text: string): string {
  const start = text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text;
  return escapeLine(start);
}
