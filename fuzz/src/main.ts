import { Buffer } from "node:buffer";
import { randomInt } from "node:crypto";
import { readdirSync } from "node:fs";
import { parseArgs } from "node:util";
import type { Tally } from "./campaign.js";
import { supervise } from "./supervise.js";
import { ACCEPTED } from "./target.js";

const FOLDER = new URL("targets/", import.meta.url);
const TARGETS = readdirSync(FOLDER).flatMap((file) => /^(.+)\.js$/.exec(file)?.[1] ?? []);

const USAGE = `Usage: npm run fuzz -- [--inputs N] [--seed N] [--verbose] [TARGET...]

  --inputs N  changed inputs for each target (default: 100000)
  --seed N    the same number gives the same inputs (default: a new one)
  --verbose   count the inputs of each outcome

Targets (default: all): ${TARGETS.join(" ")}`;

interface Options {
  readonly inputs: number;
  readonly randomSeed: number;
  readonly verbose: boolean;
  readonly targets: readonly string[];
}

function parseOptions(): Options | undefined {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      inputs: { type: "string", default: "100000" },
      seed: { type: "string", default: String(randomInt(2 ** 31)) },
      verbose: { type: "boolean", default: false },
      help: { type: "boolean" },
    },
  });
  if (values.help) return undefined;
  const unknown = positionals.find((name) => !TARGETS.includes(name));
  if (unknown !== undefined) throw new Error(`There is no target "${unknown}".`);
  const [inputs, randomSeed] = [Number(values.inputs), Number(values.seed)];
  if (![inputs, randomSeed].every((value) => Number.isSafeInteger(value) && value >= 0)) {
    throw new Error("--inputs and --seed take whole numbers.");
  }
  const targets = positionals.length > 0 ? positionals : TARGETS;
  return { inputs, randomSeed, verbose: values.verbose, targets };
}

function report(name: string, { inputs, outcomes, finds }: Tally, verbose: boolean): void {
  const refusals = Object.keys(outcomes).filter((outcome) => outcome !== ACCEPTED);
  const counts = [inputs, outcomes[ACCEPTED] ?? 0, refusals.length, finds.length];
  console.log(
    row(
      name,
      counts.map((count) => count.toLocaleString("en")),
    ),
  );
  if (verbose) console.log(outcomes);
  for (const { seed, hex, error } of finds) {
    const text = JSON.stringify(Buffer.from(hex, "hex").toString().slice(0, 400));
    console.log(`\n  seed   ${seed}\n  input  ${hex}\n  text   ${text}\n  ${error}\n`);
  }
}

function row(name: string, cells: readonly string[]): string {
  return name.padEnd(16) + cells.map((cell) => cell.padStart(14)).join("");
}

async function fuzz({ targets, verbose, ...plan }: Options): Promise<void> {
  console.log(
    `--seed ${plan.randomSeed}\n${row("", ["inputs", "accepted", "refusal codes", "finds"])}`,
  );
  for (const name of targets) {
    const tally = await supervise({ ...plan, module: new URL(`${name}.js`, FOLDER).href });
    report(name, tally, verbose);
    if (tally.finds.length > 0) process.exitCode = 1;
  }
}

let options;
try {
  options = parseOptions();
} catch (error) {
  console.error(`${(error as Error).message}\n`);
  process.exitCode = 2;
}
if (options) await fuzz(options);
else console.log(USAGE);
