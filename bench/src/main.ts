import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { CALLS, type CallName } from "./calls/calls.js";
import { cellTable, summaryOf, timeCells } from "./calls/cells.js";
import { DATA_NAMES, HEADLINE_DATA } from "./data/datasets.js";
import { duration, markdown } from "./report/format.js";
import { writeBlock } from "./report/page.js";
import type { Options, Suite } from "./suite.js";

const SUITES = [
  "records",
  "convert",
  "calls",
  "browser",
  "bytes",
  "cbor",
  "memory",
  "arrow",
  "live",
  "log",
  "files",
  "hostile",
  "psi",
  "recall",
  "import",
  "size",
];

const USAGE = `Usage: npm run bench -- [SUITE…] [OPTION…]

  SUITE           ${SUITES.join(", ")} (default: all)
  --write         put each suite's results into docs/performance.md
  --quick         fewer rounds and smaller inputs
  --runs N        processes for each timing (default: 3, or 1 with --quick)
  --against DIR   add another built checkout to records, calls, browser and your own cells

In place of suites, choose your own cells. Lists take commas.
  --data          a .json or .jsonl file of records, or any of: ${DATA_NAMES.join(", ")}
  --call          ${Object.keys(CALLS).join(", ")}
  --batch         records in each call that takes many (default: 100,10000)
  --chromium      in Chromium, not Node
  --no-codegen    with code generation forbidden`;

const [flag, text] = [{ type: "boolean" }, { type: "string" }] as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ...{ help: flag, write: flag, quick: flag, runs: text, against: text },
    ...{ data: text, call: text, batch: text, chromium: flag, "no-codegen": flag },
  },
});
const { help, write, quick = false, runs = quick ? 1 : 3, against, ...choice } = values;
const options: Options = { quick, runs: Number(runs), against: against && resolve(against) };

const hasChoice = Object.keys(choice).length > 0;

if (!(options.runs >= 1)) throw new Error("--runs takes a number above zero.");
if (write && (against || hasChoice))
  throw new Error("--write takes whole suites of this checkout.");
if (help) console.log(USAGE);
else if (hasChoice) await timeChosenCells();
else
  for (const name of among(SUITES, positionals.length > 0 ? positionals : SUITES)) await run(name);

async function run(name: string): Promise<void> {
  const start = performance.now();
  const findings = await ((await import(`./suites/${name}.js`)) as Suite).run(options);
  console.log(`${findings.tables.map((table) => markdown(table)).join("\n\n")}\n`);
  console.error(`${name} took ${duration((performance.now() - start) * 1e6)}\n`);
  if (write) await writeBlock(name, findings, options);
}

async function timeChosenCells(): Promise<void> {
  if (positionals.length > 0) throw new Error("Name suites or choose cells, not both.");
  const groups = (choice.data?.split(",") ?? HEADLINE_DATA).map((data) => ({
    data,
    calls: choice.call
      ? (among(Object.keys(CALLS), choice.call.split(",")) as CallName[])
      : undefined,
    batches: choice.batch?.split(",").map(Number),
    inChromium: choice.chromium,
    noCodegen: choice["no-codegen"],
  }));
  const cells = await timeCells(groups, options);
  console.log(markdown({ ...cellTable(cells), summary: summaryOf(cells) }));
}

function among(known: string[], names: string[]): string[] {
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`"${unknown}" is not one of ${known.join(", ")}.`);
  return names;
}
