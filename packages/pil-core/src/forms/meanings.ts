// Dates, decimals and the like stay text, so that they come back as they were spelt. A field's
// annotation says what that text means.

/** The annotation that holds a meaning, such as `date`, `time(3)` or `decimal(18,2)`. */
export const MEANS = "means";

/** The annotation that holds the type which a field's column had in Arrow or Parquet. */
export const COLUMN_TYPE = "column_type";

/** What the text of a field means. */
export interface TextMeaning {
  readonly kind: keyof typeof READERS;
  /** The most decimal places: a decimal's own, or those of the seconds. */
  readonly places: number;
  /** The most digits of a decimal, its places included. */
  readonly precision?: number;
}

/** The value of such a text. Two of one kind compare as their counts do, once their places are equal. */
export interface Quantity {
  /** Days since 1970 for a date. Otherwise the number, or the seconds, times ten to the power of `places`. */
  readonly count: bigint;
  readonly places: number;
  /** Whether it is `infinity` or `-infinity`, as in a database. Then only the count's sign matters. */
  readonly isInfinite?: true;
  /** The other parts of an interval. */
  readonly months?: number;
  readonly days?: number;
}

/** With the year first, slashes leave no doubt either. */
const DATE = String.raw`(\d{4}|[-+]\d{6,12})(?=-\d\d-|/\d\d/).(\d\d).(\d\d)`;
const CLOCK = String.raw`([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:\.(\d{1,9}))?)?`;
const OFFSET = String.raw`(?:Z|([-+])([01]\d|2[0-3])(?::?([0-5]\d))?)`;
const SECONDS = String.raw`T(-?\d{1,20})(?:\.(\d{1,9}))?S`;

/** The Gregorian calendar repeats after 400 years. */
const DAYS_IN_400_YEARS = 146_097;
const MAX_PRECISION = 76;

type Parts = readonly (string | undefined)[];
type Reader = (text: string) => Quantity | undefined;

function reader(pattern: string, read: (parts: Parts) => Quantity | undefined): Reader {
  const whole = new RegExp(`^${pattern}$`);
  return (text) => {
    const match = whole.exec(text);
    return match ? read(match.slice(1)) : undefined;
  };
}

function orInfinite(read: Reader): Reader {
  return (text) =>
    /^-?infinity$/.test(text)
      ? { count: text.startsWith("-") ? -1n : 1n, places: 0, isInfinite: true }
      : read(text);
}

function daysOf([year, month, day]: Parts): number | undefined {
  const cycles = Math.floor(Number(year) / 400) - 5;
  const date = new Date(Date.UTC(Number(year) - 400 * cycles, Number(month) - 1, Number(day)));
  const isReal = date.getUTCMonth() + 1 === Number(month);
  return isReal ? date.getTime() / 86_400_000 + cycles * DAYS_IN_400_YEARS : undefined;
}

function readDate(parts: Parts): Quantity | undefined {
  const days = daysOf(parts);
  return days === undefined ? days : { count: BigInt(days), places: 0 };
}

function readClock([hour, minute, second = "0", fraction = ""]: Parts, before = 0n): Quantity {
  const seconds = before + BigInt(3600 * Number(hour) + 60 * Number(minute) + Number(second));
  const places = fraction.length;
  return { count: seconds * 10n ** BigInt(places) + BigInt(fraction), places };
}

function readDateTime(parts: Parts): Quantity | undefined {
  const days = daysOf(parts);
  if (days === undefined) return undefined;
  const [sign, hours = "0", minutes = "0"] = parts.slice(7);
  const offset = (3600 * Number(hours) + 60 * Number(minutes)) * (sign === "-" ? -1 : 1);
  return readClock(parts.slice(3), BigInt(days) * 86_400n - BigInt(offset));
}

function readNumber([whole, fraction = ""]: Parts): Quantity {
  return { count: BigInt(whole! + fraction), places: fraction.length };
}

const readTime = reader(CLOCK, readClock);
const readEndOfDay = reader(String.raw`(24):(00):(00)(?:\.(0{1,9}))?`, readClock);

/** How the text of each meaning is read. A new meaning is an entry here. */
const READERS = {
  date: orInfinite(reader(DATE, readDate)),
  time: (text) => readTime(text) ?? readEndOfDay(text),
  local_datetime: orInfinite(reader(`${DATE}[T ]${CLOCK}`, readDateTime)),
  offset_datetime: orInfinite(reader(`${DATE}[T ]${CLOCK}${OFFSET}`, readDateTime)),
  duration: reader(`P${SECONDS}`, readNumber),
  interval: reader(String.raw`P(?:(-?\d{1,10})M)?(?:(-?\d{1,10})D)?${SECONDS}`, (parts) => ({
    ...readNumber(parts.slice(2)),
    months: Number(parts[0] ?? 0),
    days: Number(parts[1] ?? 0),
  })),
  decimal: reader(String.raw`(-?(?:0|[1-9]\d{0,75}|(?=\.)))(?:\.(\d{1,76}))?`, readNumber),
} satisfies Record<string, Reader>;

/** The value of a text under a kind of meaning, if it has one. */
export function quantityOf(kind: TextMeaning["kind"], text: string): Quantity | undefined {
  return READERS[kind](text);
}

/** A quantity's count at so many places, unless that would round it. */
export function countAt({ count, places }: Quantity, wanted: number): bigint | undefined {
  if (wanted >= places) return count * 10n ** BigInt(wanted - places);
  const unit = 10n ** BigInt(places - wanted);
  return count % unit === 0n ? count / unit : undefined;
}

/** Whether 64 bits count a time in nanoseconds, which reach only the years from 1678 to 2261. */
export function fitsNanoseconds(time: Quantity): boolean {
  const count = countAt(time, 9)!;
  return BigInt.asIntN(64, count) === count;
}

/** Whether a text has a meaning, within its places and digits. */
export function hasMeaning(text: string, { kind, places, precision }: TextMeaning): boolean {
  const quantity = quantityOf(kind, text);
  if (!quantity || quantity.places > places) return false;
  if (precision === undefined) return places <= 6 || fitsNanoseconds(quantity);
  const [count, limit] = [countAt(quantity, places)!, 10n ** BigInt(precision)];
  return count < limit && count > -limit;
}

/** The meaning that an annotation states. One that is not understood is ignored, as any annotation is. */
export function parseMeaning(annotation: unknown): TextMeaning | undefined {
  const match =
    typeof annotation === "string" && /^(\w+)(?:\((\d+)(?:, ?(\d+))?\))?$/.exec(annotation);
  if (!match || !Object.hasOwn(READERS, match[1]!)) return undefined;
  const [kind, first, second] = [match[1] as TextMeaning["kind"], match[2], match[3]];
  if (kind === "date") return { kind, places: 0 };
  if (kind !== "decimal") return { kind, places: Math.min(9, Number(first ?? 6)) };
  const [precision, places] = [Number(first ?? 38), Number(second ?? (first ? 0 : 9))];
  const isSound = precision > 0 && precision <= MAX_PRECISION && places <= precision;
  return isSound ? { kind, places, precision } : undefined;
}

/** A meaning as its annotation has it. */
export function meaningText({ kind, places, precision }: TextMeaning): string {
  if (kind === "date") return kind;
  return `${kind}(${precision === undefined ? "" : `${precision},`}${places})`;
}
