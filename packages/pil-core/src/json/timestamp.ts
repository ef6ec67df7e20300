/** The digits of a second's fraction in each unit. */
export const TIMESTAMP_DIGITS = { TIMESTAMP_MS: 3, TIMESTAMP_US: 6, TIMESTAMP_NS: 9 } as const;

/** The name of a timestamp type. */
export type TimestampType = keyof typeof TIMESTAMP_DIGITS;

const UNITS_PER_MS = { TIMESTAMP_MS: 1n, TIMESTAMP_US: 1000n, TIMESTAMP_NS: 1_000_000n };

/** The years 0000 to 9999, which are those that ISO 8601 writes with four digits. */
const [FIRST_MS, LAST_MS] = [-62_167_219_200_000n, 253_402_300_799_999n];

const ISO_8601 =
  /^(\d{4}-\d\d-(\d\d))(?:[T ](\d\d:\d\d)(?::(\d\d)(?:[.,](\d+))?)? ?(Z|UTC|([-+])([01]\d|2[0-3])(?::?([0-5]\d))?)?)?$/i;

/** A timestamp as ISO 8601 in UTC with its unit's digits; undefined outside the years 0000-9999. */
export function formatTimestamp(value: bigint, type: TimestampType): string | undefined {
  const perMs = UNITS_PER_MS[type];
  const rest = ((value % perMs) + perMs) % perMs;
  const ms = (value - rest) / perMs;
  if (ms < FIRST_MS || ms > LAST_MS) return undefined;
  const text = new Date(Number(ms)).toISOString();
  return perMs === 1n ? text : `${text.slice(0, -1)}${String(perMs + rest).slice(1)}Z`;
}

/** Reads an ISO 8601 time with a zone, or a date as its midnight in UTC; else says why not. */
export function parseTimestamp(text: string, type: TimestampType): bigint | { refusal: string } {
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

  const local = Date.parse(`${date!}T${time ?? "00:00"}:${seconds}Z`);
  // Date.parse rolls February 30 over into March.
  if (new Date(local).getUTCDate() !== Number(day)) return { refusal: "is no real date and time" };
  const digits = TIMESTAMP_DIGITS[type];
  if (/[1-9]/.test(fraction.slice(digits))) return { refusal: `is finer than ${type} can hold` };

  const offset =
    (Number(hours ?? 0) * 60 + Number(minutes ?? 0)) * (sign === "-" ? -60_000 : 60_000);
  return (
    BigInt(local - offset) * UNITS_PER_MS[type] +
    BigInt(fraction.slice(0, digits).padEnd(digits, "0"))
  );
}

/** A `Date` in a timestamp's unit. */
export function timestampOfDate(date: Date, type: TimestampType): bigint {
  return BigInt(date.getTime()) * UNITS_PER_MS[type];
}
