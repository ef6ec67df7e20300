// Years are counted from March, which puts the leap day last, and from 400 years before year 0.

const DAYS_IN_400_YEARS = 146_097;
/** The days from the start of that count to 1970. */
const EPOCH = 719_468 + DAYS_IN_400_YEARS;

export const SECONDS_IN_DAY = 86_400;

/** The years 0000 to 9999. */
export const FIRST_SECOND = -62_167_219_200;
export const LAST_SECOND = 253_402_300_799;

function daysBefore(year: number): number {
  const centuries = (year / 100) | 0;
  return 365 * year + (year >> 2) - centuries + (centuries >> 2);
}

/** The days from 1970 to a date. A day past its month's end runs on into the next. */
export function daysOfDate(year: number, month: number, day: number): number {
  const isEarly = month < 3 ? 1 : 0;
  const inYear = ((153 * (month - 3 + 12 * isEarly) + 2) / 5) | 0;
  return daysBefore(year + 400 - isEarly) + inYear + day - 1 - EPOCH;
}

/** The date so many days from 1970, as the number yyyymmdd. */
export function dateOfDays(days: number): number {
  const count = days + EPOCH;
  let year = ((400 * (count + 2)) / DAYS_IN_400_YEARS) | 0;
  if (daysBefore(year) > count) year--;
  const inYear = count - daysBefore(year);
  const months = ((5 * inYear + 2) / 153) | 0;
  const day = inYear - (((153 * months + 2) / 5) | 0) + 1;
  const isEarly = months > 9 ? 1 : 0;
  return (year - 400 + isEarly) * 10_000 + (months + 3 - 12 * isEarly) * 100 + day;
}
