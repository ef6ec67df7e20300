import { escapeLine } from "@pilpack/core/escape";
import { counted } from "@pilpack/core/explain";
import type { Cause } from "../causes.js";
import { type Outcome, STATUSES, type Summary, tally } from "../summary.js";
import { detailsOf, label } from "./details.js";

/** Gives the command that runs a check again. */
type Rerun = (id: string) => string;

/** How many checks of a cause are named after the one that is explained. */
const NAMED = 3;

/** One outcome for a person to read, with all that is needed to mend it. */
export function outcomeText(outcome: Outcome, rerun: Rerun): string {
  const { status, id, mismatch } = outcome;
  const details = mismatch ? [...detailsOf(outcome), label("rerun") + escapeLine(rerun(id))] : [];
  return `${[`${status.toUpperCase()} ${id}`, ...details].join("\n  ")}\n`;
}

/** The failures of one cause: the smallest in full, and the next few by name. */
export function failureText(cause: Cause, rerun: Rerun): string {
  const [smallest, ...others] = cause.outcomes;
  const names = others.slice(0, NAMED).map(({ id }) => id);
  if (others.length > NAMED) names.push(`and ${others.length - NAMED} more`);
  const rest = names.map((name, at) => `  ${label(at === 0 ? "likewise" : "")}${name}\n`);
  return `\n== ${headingOf(cause)}\n${outcomeText(smallest!, rerun)}${rest.join("")}`;
}

/** The advisory results of one cause, in a line. */
export function advisoryText(cause: Cause): string {
  return `ADVISORY ${headingOf(cause)} (${cause.outcomes[0]!.id})\n`;
}

function headingOf({ title, outcomes }: Cause): string {
  return `${counted(outcomes.length, "check")}: ${escapeLine(title)}`;
}

/** The counts of each area, and the verdict. */
export function summaryText({ implementation, outcomes, problems, passed }: Summary): string {
  const row = (name: string, cells: readonly (string | number)[]): string =>
    name.padEnd(12) + cells.map((cell) => String(cell).padStart(10)).join("");
  const countsRow = (name: string, some: readonly Outcome[]): string => {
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
      countsRow(
        area,
        outcomes.filter((each) => each.case.area === area),
      ),
    ),
    countsRow("all", outcomes),
    "",
    ...problems,
    `${implementation}: ${passed ? "passed" : "FAILED"}`,
  ];
  return lines.map((line) => `${escapeLine(line)}\n`).join("");
}
