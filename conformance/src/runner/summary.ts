import type { Check } from "../checks/check.js";
import type { Result } from "../run.js";

/** Every way in which a check can end, in the order of a report's columns. */
export const STATUSES = ["pass", "fail", "known", "advisory", "skipped"] as const;

/** A result, where a failure that the list excuses is `known`. */
export interface Outcome extends Omit<Result, "status"> {
  readonly check: Check;
  readonly status: (typeof STATUSES)[number];
}

/** A whole run, as the reports show it. */
export interface Summary {
  readonly implementation: string;
  readonly strict: boolean;
  readonly outcomes: readonly Outcome[];
  /** What fails the run though it is no check's fault. */
  readonly problems: readonly string[];
  readonly passed: boolean;
}

/** Decides whether a run passed. `stale` holds the known failures that excuse nothing. */
export function summarise(
  implementation: string,
  strict: boolean,
  outcomes: readonly Outcome[],
  stale: readonly string[],
): Summary {
  const problems = stale.map((why) => `Stale known failure: ${why}.`);
  if (outcomes.every(({ status }) => status === "skipped")) {
    problems.push("No case ran. Check the filters and the areas that the implementation declares.");
  }
  const passed = problems.length === 0 && outcomes.every(({ status }) => status !== "fail");
  return { implementation, strict, outcomes, problems, passed };
}

/** How many outcomes have each status. */
export function tally(outcomes: readonly Outcome[]): Record<Outcome["status"], number> {
  const counts = { pass: 0, fail: 0, known: 0, advisory: 0, skipped: 0 };
  for (const { status } of outcomes) counts[status]++;
  return counts;
}
