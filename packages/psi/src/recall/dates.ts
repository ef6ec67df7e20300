import { parse, type ParsedResult } from "chrono-node/en";

/** A date that a question names. */
export interface NamedDate {
  /** The words that name it. */
  readonly text: string;
  /** How surely what was said at a time is about that date, from 0 to 1. */
  readonly fit: (time: number) => number;
}

const DAY = 86_400_000;
const YEAR = 365.2425 * DAY;
/** A day begins before UTC's in the east, and people tell of things some days after. */
const [EARLY, LATE] = [DAY / 2, 7 * DAY];
const NEAR_FIT = 0.6;

/** "April" and "sat" are dates only after one of these. */
const LEADS_TO_DATE = /\b(in|on|during|around|early|late|(start|beginning|middle|end) of)\s+$/i;
/** "For three years" is a length of time, and "right now" or "3/4" no date. */
const NO_DATE = /^(for|within|after)\b|\b(second|minute|hour|now)s?\b|^\d+\/\d+$/i;

let isCompiled = false;

/** The days, weeks, months and years that an English question names, counted from `now`. */
export function datesIn(question: string, now: Date): NamedDate[] {
  // V8 takes 100 ms to compile these patterns on their second run, which no later call should wait for.
  if (!isCompiled) parse(question);
  isCompiled = true;
  const dates: NamedDate[] = [];
  let rest = question;
  for (const { text, index, start, end } of parse(question, { instant: now, timezone: 0 })) {
    const isPlain = /\d|\s|day/.test(text) || LEADS_TO_DATE.test(question.slice(0, index));
    const span = isPlain && !NO_DATE.test(text) && spanOf(start, text, now);
    if (!span) continue;
    const last = (end && spanOf(end, text, now)?.[1]) ?? span[1];
    const isYearly = start.isCertain("month") && !start.isCertain("year");
    dates.push({ text, fit: fitTo(span[0], last, isYearly) });
    rest = rest.replace(text, "");
  }
  for (const [text] of rest.matchAll(/\b(19|20)\d\d\b/g)) {
    const year = Number(text);
    dates.push({ text, fit: fitTo(Date.UTC(year, 0), Date.UTC(year + 1, 0), false) });
  }
  return dates;
}

/** From the start of a date up to its end. A time of day alone is no date. */
function spanOf(
  date: ParsedResult["start"],
  text: string,
  now: Date,
): [number, number] | undefined {
  const [year, month] = [date.get("year")!, date.get("month")! - 1];
  const day = Date.UTC(year, month, date.get("day")!);
  const monday = day - ((new Date(day).getUTCDay() + 6) % 7) * DAY;
  if (/\bweeks?\b/i.test(text)) return [monday, monday + 7 * DAY];
  if (/\byears?\b/i.test(text)) return [Date.UTC(year, 0), Date.UTC(year + 1, 0)];
  if (date.isCertain("day") && !/\bmonths?\b/i.test(text)) return [day, day + DAY];
  if (date.isCertain("month")) return [Date.UTC(year, month), Date.UTC(year, month + 1)];
  if (!date.isCertain("weekday")) return undefined;
  // A weekday is taken for the nearest one, but a question is about the past.
  return day > now.getTime() ? [day - 7 * DAY, day - 6 * DAY] : [day, day + DAY];
}

function fitTo(start: number, end: number, isYearly: boolean): NamedDate["fit"] {
  const length = end - start;
  return (time) => {
    const years = isYearly ? Math.floor((time - start + EARLY) / YEAR) : 0;
    const since = time - start - Math.round((years * YEAR) / DAY) * DAY;
    if (since >= 0 && since < length) return 1;
    return since >= -EARLY && since < length + LATE ? NEAR_FIT : 0;
  };
}
