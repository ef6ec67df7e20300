import { parseArgs } from "node:util";
import { markdown } from "./format.js";
import type { Suite } from "./suite.js";

/** Every suite, in the order of the report. */
const SUITES: Record<string, () => Promise<Suite>> = {};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: "boolean", default: false } },
});
const options = {
  quick: values.quick,
  oursOnly: false,
  runtimes: [],
  shapes: [],
  calls: [],
  sizes: [],
};

for (const [name, load] of Object.entries(SUITES)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  const { tables } = await (await load()).run(options);
  for (const table of tables) console.log(`\n${table.title}\n${markdown(table)}`);
}
