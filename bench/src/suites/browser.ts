import { execFileSync } from "node:child_process";
import { findChromium } from "../../../scripts/chromium.js";
import { cellTable, summaryOf, timeCells } from "../calls/cells.js";
import type { Findings, Options } from "../suite.js";

/** The headline's calls in Chromium, which has no native add-ons and no `Buffer`. */
export async function run(options: Options): Promise<Findings> {
  const groups = ["movies", "japanese"].map((data) => ({ data, batches: [100], inChromium: true }));
  const cells = await timeCells(groups, options);
  if (cells.length === 0) return { tables: [] };
  const banner = execFileSync(findChromium()!, ["--version"], { encoding: "utf8", stdio: "pipe" });
  const summary = `${summaryOf(cells)}\nIn ${/^\D+\d+/.exec(banner)![0]}.`;
  return { tables: [{ ...cellTable(cells), summary }] };
}
