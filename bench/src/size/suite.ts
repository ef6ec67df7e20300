import { gzipSync } from "node:zlib";
import { bundle } from "../bundle.js";
import { count } from "../format.js";
import type { Findings, Verdict } from "../suite.js";

const ENTRY = "\0entry";

/** Libraries that the budgets leave out. */
const GIVEN = [/^cbor-x/, /^@noble\/hashes/];

/** Weighs every export of each main entry, minified and gzipped, against its budget. */
export async function run(): Promise<Findings> {
  const core = await weigh("core");
  const verdicts = [
    budget("core, on top of cbor-x", 12_000, core),
    budget("pac, on top of core and its hash", 5_000, (await weigh("core", "pac")) - core),
    budget("psi's main entry", 15_000, await weigh("psi")),
  ];
  return { tables: [], verdicts };
}

function budget(what: string, limit: number, bytes: number): Verdict {
  return {
    work: `Minified and gzipped: ${what}`,
    target: `at most ${count(limit)} B`,
    measured: `${count(bytes)} B`,
    met: bytes <= limit,
  };
}

async function weigh(...packages: string[]): Promise<number> {
  const source = packages.map((name) => `export * from "@pilpack/${name}";`).join("\n");
  const code = await bundle({
    input: ENTRY,
    cwd: import.meta.dirname,
    external: GIVEN,
    plugins: [
      {
        name: "entry",
        resolveId: (id) => (id === ENTRY ? id : null),
        load: (id) => (id === ENTRY ? source : null),
      },
    ],
    output: { minify: true, comments: false },
  });
  return gzipSync(code, { level: 9 }).length;
}
