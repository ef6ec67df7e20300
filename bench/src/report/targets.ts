import type { Table, Verdict } from "../suite.js";

/** The verdicts as a table. */
export function targetsTable(verdicts: Verdict[]): Table {
  const outcome = ({ target, met }: Verdict): string => {
    if (target === "none") return "";
    return met ? "yes" : "**no**";
  };
  return {
    title: "Targets",
    note: "A ratio is the time of the fastest peer in that cell over ours, and a mean is geometric.",
    header: ["Work", "Target", "Measured", "Met"],
    rows: verdicts.map((row) => [row.work, row.target, row.measured, outcome(row)]),
  };
}
