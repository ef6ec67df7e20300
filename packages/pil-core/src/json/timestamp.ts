import { TICKS_PER_MS } from "../definition/types.js";

/** The digits of a second's fraction in each unit. */
const TIMESTAMP_DIGITS = { TIMESTAMP_MS: 3, TIMESTAMP_US: 6, TIMESTAMP_NS: 9 } as const;

/** The name of a timestamp type. */
export type TimestampType = keyof typeof TIMESTAMP_DIGITS;

/** The years 0000 to 9999, which are those that ISO 8601 writes with four digits. */
const [FIRST_MS, LAST_MS] = [-62_167_219_200_000, 253_402_300_799_999];

const ISO_8601 =
  /^(\d{4}[-/]\d\d[-/](\d\d))(?:[T ](\d\d:\d\d)(?::(\d\d)(?:[.,](\d+))?)? ?(Z|UTC|([-+])([01]\d|2[0-3])(?::?([0-5]\d))?)?)?$/i;

/** The forms that we write, on a day that every month has. `Date.parse` reads it as it stands. */
const SURELY_VALID =
  /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])T(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?Z$/;
const FRACTION_START = "0000-00-00T00:00:00.".length;

const PADDED = Array.from({ length: 100 }, (_, number) => String(number).padStart(2, "0"));

/** A timestamp as ISO 8601 in UTC with its unit's digits; undefined outside the years 0000-9999. */
export function formatTimestamp(value: bigint, type: TimestampType): string | undefined {
  if (type === "TIMESTAMP_MS") return formatTime(Number(value), "");
  const perMs = TICKS_PER_MS[type]!;
  const rest = ((value % perMs) + perMs) % perMs;
  return formatTime(Number((value - rest) / perMs), String(perMs + rest).slice(1));
}

/** Not `toISOString`, which takes longer than decoding and printing the rest of a record. */
function formatTime(ms: number, finerDigits: string): string | undefined {
  if (ms < FIRST_MS || ms > LAST_MS) return undefined;
  const date = new Date(ms);
  const year = String(date.getUTCFullYear()).padStart(4, "0");
  const day = `${year}-${PADDED[date.getUTCMonth() + 1]!}-${PADDED[date.getUTCDate()]!}`;
  const minute = `${PADDED[date.getUTCHours()]!}:${PADDED[date.getUTCMinutes()]!}`;
  const fraction = String(date.getUTCMilliseconds()).padStart(3, "0") + finerDigits;
  return `${day}T${minute}:${PADDED[date.getUTCSeconds()]!}.${fraction}Z`;
}

/** Reads an ISO 8601 time with a zone, or a date as its midnight in UTC; else says why not. */
export function parseTimestamp(text: string, type: TimestampType): bigint | { refusal: string } {
  const digits = Math.max(0, text.length - FRACTION_START - 1);
  if ((digits !== 0 && digits !== TIMESTAMP_DIGITS[type]) || !SURELY_VALID.test(text)) {
    return parseAnyForm(text, type);
  }
  const ms = BigInt(Date.parse(text));
  if (type === "TIMESTAMP_MS") return ms;
  return ms * TICKS_PER_MS[type]! + BigInt(text.slice(FRACTION_START + 3, -1));
}

function parseAnyForm(text: string, type: TimestampType): bigint | { refusal: string } {
  const match = ISO_8601.exec(text);
  if (!match) {
    const cause = /^\d\d?[-/.]\d\d?[-/.]\d\d/.test(text)
      ? "does not say which is the day and which the month"
      : "is not ISO 8601";
    return { refusal: `${cause}; write it as 2024-12-31 or 2024-12-31T23:59:00Z` };
  }
  const [, date, day, time, seconds = "00", fraction = "", zone, sign, hours, minutes] = match;
  if (time && !zone)
    return { refusal: "has no time zone; add Z for UTC, or an offset like +01:00" };

  const local = Date.parse(`${date!.replaceAll("/", "-")}T${time ?? "00:00"}:${seconds}Z`);
  // Date.parse rolls February 30 over into March.
  if (new Date(local).getUTCDate() !== Number(day)) return { refusal: "is no real date and time" };
  const digits = TIMESTAMP_DIGITS[type];
  if (/[1-9]/.test(fraction.slice(digits))) return { refusal: `is finer than ${type} can hold` };

  const offset =
    (Number(hours ?? 0) * 60 + Number(minutes ?? 0)) * (sign === "-" ? -60_000 : 60_000);
  return (
    BigInt(local - offset) * TICKS_PER_MS[type]! +
    BigInt(fraction.slice(0, digits).padEnd(digits, "0"))
  );
}

/** A `Date` in a timestamp's unit. */
export function timestampOfDate(date: Date, type: TimestampType): bigint {
  return BigInt(date.getTime()) * TICKS_PER_MS[type]!;
}
