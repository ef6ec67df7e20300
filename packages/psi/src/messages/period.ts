import { PsiError } from "../errors.js";
import { timeSpanOf } from "./message.js";

/** Options that keep to what was said in a period. What has no date is then left out. */
export interface PeriodOptions {
  /** A year, month, day or time in ISO 8601, such as `2026-11`. UTC, unless it names a zone. */
  readonly since?: string;
  /** Likewise. All of that year, month or day is included. */
  readonly until?: string;
}

/** A first and a last millisecond. */
export type Period = readonly [number, number];

/** The period that the options give, if they give one. */
export function periodOf({ since, until }: PeriodOptions): Period | undefined {
  if (since === undefined && until === undefined) return undefined;
  const first = since === undefined ? -Infinity : spanOf(since, "since")[0];
  const last = until === undefined ? Infinity : spanOf(until, "until")[1];
  if (first > last) throw new PsiError("invalid", "The period ends before it begins.");
  return [first, last];
}

function spanOf(given: string, option: string): Period {
  const [, year, month] = /^(\d{4})(?:-(\d\d))?$/.exec(given) ?? [];
  const span = timeSpanOf(year ? `${year}-${month ?? "01"}-01` : given);
  if (!span) {
    throw new PsiError("invalid", `Give ${option} as 2026, 2026-11, 2026-11-03 or an ISO time.`);
  }
  return year ? [span[0], Date.UTC(Number(year), Number(month ?? 12)) - 1] : span;
}

/** The time of a timestamp, or NaN, which is in no period. */
export function timeOf(timestamp: unknown): number {
  return timeSpanOf(timestamp)?.[0] ?? NaN;
}

/** Whether a time is in a period. */
export function isIn([first, last]: Period, time: number): boolean {
  return time >= first && time <= last;
}
