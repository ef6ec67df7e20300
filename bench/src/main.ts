import { parse, usage } from "./arguments.js";
import { duration, markdown } from "./format.js";
import { targetsTable } from "./report/targets.js";
import { save, writeReport } from "./report/write.js";
import type { Suite, Table, Verdict } from "./suite.js";

/** Every suite, in the order of the report. */
const SUITES: Record<string, () => Promise<Suite>> = {
  speed: () => import("./cells/suite.js"),
  bytes: () => import("./bytes/suite.js"),
  cold: () => import("./cold/suite.js"),
  flat: () => import("./flat/suite.js"),
  hostile: () => import("./hostile/suite.js"),
  size: () => import("./size/suite.js"),
  cli: () => import("./cli/suite.js"),
  psi: () => import("./psi/suite.js"),
};

const names = Object.keys(SUITES);
const { help, report, suites, options } = parse(process.argv.slice(2), names);

if (help) {
  console.log(usage(names));
} else {
  const verdicts: Verdict[] = [];
  for (const name of suites) {
    const start = performance.now();
    const findings = await (await SUITES[name]!()).run(options);
    findings.tables.filter((table) => !table.folded).forEach(print);
    console.error(`\n${name} took ${duration((performance.now() - start) * 1e6)}`);
    verdicts.push(...(findings.verdicts ?? []));
    if (report) await save(name, findings);
  }
  if (verdicts.length > 0) print(targetsTable(verdicts));
  if (report) await writeReport(names);
}

function print(table: Table): void {
  console.log(`\n${table.title}\n${markdown(table)}`);
}
