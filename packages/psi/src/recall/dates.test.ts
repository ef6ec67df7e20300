import { expect, test } from "vitest";
import { datesIn } from "./dates.js";

const WEDNESDAY = new Date("2027-01-06T12:00Z");
const NOONS = Array.from({ length: 1000 }, (_, day) => Date.UTC(2025, 0, 1 + day, 12));

function daysOf(question) {
  const dates = datesIn(question, WEDNESDAY);
  const days = NOONS.filter((time) => dates.some(({ fit }) => fit(time) === 1));
  return days.map((time) => new Date(time).toISOString().slice(0, 10));
}

test.each([
  ["yesterday", "2027-01-05", 1],
  ["on Friday", "2027-01-01", 1],
  ["last week", "2026-12-28", 7],
  ["two months ago", "2026-11-01", 30],
  ["last year", "2026-01-01", 365],
  ["in the summer of 2025", "2025-01-01", 365],
  ["in March 2026", "2026-03-01", 31],
  ["3 to 9 May 2026", "2026-05-03", 7],
  ["on 3 May", "2025-05-03", 3],
  ["in April", "2025-04-01", 90],
])("%s starts on %s, and is %i days", (words, first, count) => {
  const days = daysOf(`What did we do ${words}?`);
  expect([days[0], days.length]).toEqual([first, count]);
});

test.each(["May I go", "my friend April", "I sat", "for 3 years", "at 5pm", "3/4 cup", "now"])(
  "%s is no date",
  (words) => expect(daysOf(words)).toEqual([]),
);
