import { gzipSync } from "node:zlib";
import { bundle } from "../bundle.js";
import { count } from "../format.js";
import type { Findings } from "../suite.js";

const ENTRY = "\0entry";

/** Libraries that the budgets leave out. */
const GIVEN = [/^cbor-x/, /^@noble\/hashes/];

/** What is taken from each package, by its short name. */
type Imports = Record<string, string>;

const PROGRAMS: Imports[] = [
  { core: "{ define }" },
  { core: "{ define }", pac: "{ unpack }" },
  { core: "{ define }", pac: "{ pack, unpack }" },
];

/** One main entry's size. CI fails above `ceiling`, which is the target wherever that is met. */
export interface Weight {
  what: string;
  bytes: number;
  target: number;
  ceiling: number;
}

/** Weighs every export of each main entry, minified and gzipped. */
export async function weights(): Promise<Weight[]> {
  const core = await weigh({ core: "*" });
  const pac = (await weigh({ core: "*", pac: "*" })) - core;
  return [
    { what: "core, on top of cbor-x", bytes: core, target: 12_000, ceiling: 24_100 },
    { what: "pac, on top of core and its hash", bytes: pac, target: 5_000, ceiling: 6_900 },
    { what: "psi's main entry", bytes: await weigh({ psi: "*" }), target: 15_000, ceiling: 15_000 },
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
  const rows = [];
  for (const imports of PROGRAMS) {
    rows.push([`\`${Object.values(imports).join(" ")}\``, `${count(await weigh(imports))} B`]);
  }
  const table = {
    title: "Size of what a program imports",
    note: "Minified and gzipped, on top of cbor-x and the hash.",
    header: ["Imports", "Size"],
    rows,
  };
  return { tables: [table], verdicts };
}

async function weigh(imports: Imports): Promise<number> {
  const source = Object.entries(imports)
    .map(([name, what]) => `export ${what} from "@pilpack/${name}";`)
    .join("\n");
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
