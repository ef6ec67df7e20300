import { markdown } from "../format.js";
import type { Findings, Table } from "../suite.js";
import { targetsTable } from "./targets.js";

const START = "<!-- bench:start -->";
const END = "<!-- bench:end -->";

/** The chart's file, beside the page. */
export const CHART = "performance.svg";

/** The page with these findings between its markers. The prose around them stays as it is. */
export function withFindings(page: string, provenance: string, findings: Findings[]): string {
  const [start, end] = [page.indexOf(START), page.indexOf(END)];
  if (start < 0 || end < start) throw new Error(`The page needs ${START} and then ${END}.`);
  const tables = [
    targetsTable(findings.flatMap(({ verdicts = [] }) => verdicts)),
    ...findings.flatMap((suite) => suite.tables),
  ];
  const chart = `![Our speed on each shape, as a multiple of the fastest peer's](${CHART})`;
  const blocks = [START, provenance, chart, ...tables.flatMap(section)];
  return `${page.slice(0, start)}${blocks.join("\n\n")}\n\n${page.slice(end)}`;
}

function section(table: Table): string[] {
  // Folded tables are too wide to pad, and Prettier would pad them.
  const grid = `<!-- prettier-ignore -->\n${markdown(table, { padded: !table.folded })}`;
  const body = table.folded
    ? ["<details><summary>The table</summary>", grid, "</details>"]
    : [grid];
  return [`### ${table.title}`, ...(table.note ? [table.note] : []), ...body];
}
