import { type Summary, tally } from "../summary.js";

/** A run as JSON, with expected and actual values in full. */
export function jsonReport({ outcomes, ...run }: Summary): string {
  const results = outcomes.map(({ id, status, case: given, mismatch }) => ({
    id,
    status,
    description: given.description,
    section: given.section,
    basis: given.basis,
    message: mismatch?.message,
    expected: mismatch?.expected,
    actual: mismatch?.actual,
  }));
  return `${JSON.stringify({ ...run, counts: tally(outcomes), results }, undefined, 2)}\n`;
}
