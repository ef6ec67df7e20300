import { type Outcome, STATUSES, type Summary, tally } from "../summary.js";
import { escapeLine } from "@pilpack/core/escape";
import { detailsOf } from "./details.js";

/** One outcome for a person to read. Only a failure is explained, unless `verbose`. */
export function outcomeText(outcome: Outcome, verbose: boolean): string {
  const { status, id, mismatch } = outcome;
  const heading = `${status.toUpperCase()} ${id}\n`;
  if (status === "fail" || (verbose && mismatch)) {
    return `${heading}${detailsOf(outcome)
      .map((line) => `  ${line}\n`)
      .join("")}\n`;
  }
  return verbose || status === "advisory" ? heading : "";
}

/** The counts of each area, and the verdict. */
export function summaryText({ implementation, outcomes, problems, passed }: Summary): string {
  const row = (name: string, cells: readonly (string | number)[]): string =>
    name.padEnd(12) + cells.map((cell) => String(cell).padStart(10)).join("");
  const counted = (name: string, some: readonly Outcome[]): string => {
    const counts = tally(some);
    return row(
      name,
      STATUSES.map((status) => counts[status]),
    );
  };
  const areas = [...new Set(outcomes.map((outcome) => outcome.case.area))];
  const lines = [
    "",
    row("", STATUSES),
    ...areas.map((area) =>
      counted(
        area,
        outcomes.filter((each) => each.case.area === area),
      ),
    ),
    counted("all", outcomes),
    "",
    ...problems,
    `${implementation}: ${passed ? "passed" : "FAILED"}`,
  ];
  return lines.map((line) => `${escapeLine(line)}\n`).join("");
}
