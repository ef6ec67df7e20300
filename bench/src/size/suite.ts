import { gzipSync } from "node:zlib";
import { bundle } from "../bundle.js";
import { count } from "../format.js";
import type { Findings } from "../suite.js";

const ENTRY = "\0entry";

/** Libraries that the budgets leave out. */
const GIVEN = [/^cbor-x/, /^@noble\/hashes/];

/** One main entry's size. CI fails above `ceiling`, which is the target wherever that is met. */
export interface Weight {
  what: string;
  bytes: number;
  target: number;
  ceiling: number;
}

/** Weighs every export of each main entry, minified and gzipped. */
export async function weights(): Promise<Weight[]> {
  const core = await weigh("core");
  const pac = (await weigh("core", "pac")) - core;
  return [
    { what: "core, on top of cbor-x", bytes: core, target: 12_000, ceiling: 23_000 },
    { what: "pac, on top of core and its hash", bytes: pac, target: 5_000, ceiling: 6_200 },
    { what: "psi's main entry", bytes: await weigh("psi"), target: 15_000, ceiling: 15_000 },
  ];
}

/** Sets each size beside its target. */
export async function run(): Promise<Findings> {
  const verdicts = (await weights()).map(({ what, bytes, target }) => ({
    work: `Minified and gzipped: ${what}`,
    target: `at most ${count(target)} B`,
    measured: `${count(bytes)} B`,
    met: bytes <= target,
  }));
  return { tables: [], verdicts };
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
