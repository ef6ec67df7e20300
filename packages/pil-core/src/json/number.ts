/** A number that neither a double nor 64 bits can hold, kept as it was written. */
export class Decimal {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  /** Keeps it from passing for a nested object. */
  get [Symbol.toStringTag](): "Decimal" {
    return "Decimal";
  }
}

/** The most digits that `toPrecision` gives. */
const MAX_PRECISION = 100;

/** Reads a decimal numeral as the simplest value that loses none of its digits. */
export function parseNumber(text: string): number | bigint | Decimal {
  const value = Number(text);
  if (text.length < 16 && !/e/i.test(text)) return value;
  if (/[.e]/i.test(text)) return isSpellingOf(value, text) ? value : new Decimal(text);
  if (Number.isSafeInteger(value)) return value;
  const integer = Math.abs(value) <= 2 ** 64 ? BigInt(text) : undefined;
  return integer !== undefined && BigInt.asIntN(65, integer) === integer
    ? integer
    : new Decimal(text);
}

/** Whether `text` is what some program prints for this double, at any precision. */
export function isSpellingOf(value: number, text: string): boolean {
  if (!Number.isFinite(value)) return false;
  const shortest = String(value);
  if (text === shortest) return true;
  const digits = significantDigits(text);
  if (digits === significantDigits(shortest)) return true;
  return (
    digits.length <= MAX_PRECISION && digits === significantDigits(value.toPrecision(digits.length))
  );
}

function significantDigits(text: string): string {
  return /[1-9](?:\d*[1-9])?/.exec(text.replace(/\.|e.*/gi, ""))?.[0] ?? "";
}

/** A finite double as JSON that `parseNumber` reads back as that double, not as an integer. */
export function floatToJson(value: number): string {
  if (Object.is(value, -0)) return "-0.0";
  return Math.abs(value) > Number.MAX_SAFE_INTEGER ? value.toExponential() : String(value);
}
