import { mkdir, readFile, writeFile } from "node:fs/promises";
import type { Findings } from "../suite.js";
import { describeMachine } from "./machine.js";
import { CHART, withFindings } from "./page.js";

const DOCS = new URL("../../../docs/", import.meta.url);
const RESULTS = new URL("../../results/", import.meta.url);

/** Keeps what a suite found, so that one suite can be run again without the others. */
export async function save(suite: string, findings: Findings): Promise<void> {
  await mkdir(RESULTS, { recursive: true });
  await writeFile(new URL(`${suite}.json`, RESULTS), JSON.stringify(findings));
}

/** Writes what was saved for these suites into docs/performance.md, and the chart beside it. */
export async function writeReport(suites: string[]): Promise<void> {
  const findings = await Promise.all(suites.map(load));
  const page = new URL("performance.md", DOCS);
  const provenance = `Measured with \`npm run bench -- report\` on ${describeMachine()}`;
  await writeFile(page, withFindings(await readFile(page, "utf8"), provenance, findings));
  for (const { chart } of findings) if (chart) await writeFile(new URL(CHART, DOCS), chart);
}

async function load(suite: string): Promise<Findings> {
  return JSON.parse(await readFile(new URL(`${suite}.json`, RESULTS), "utf8")) as Findings;
}
