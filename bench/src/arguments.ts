import { parseArgs } from "node:util";
import { RUNTIMES } from "./runtimes/runtime.js";
import { SHAPES } from "./shapes/index.js";
import type { Options } from "./suite.js";

/** What the command line asks for. */
export interface Request {
  help: boolean;
  report: boolean;
  suites: string[];
  options: Options;
}

const runtimeNames = RUNTIMES.map(({ name }) => name);
const shapeNames = SHAPES.map(({ name }) => name);

/** The help text. */
export function usage(suites: string[]): string {
  return `Usage: npm run bench -- [report] [SUITE…] [OPTION…]

  report          also write the results into docs/performance.md
  SUITE           ${suites.join(", ")} (default: all)
  --quick         fewer rounds and smaller inputs
  --ours          leave the peers out

Filters take lists with commas. With a filter, the default suite is speed.
  --runtime       ${runtimeNames.join(", ")}
  --shape         ${shapeNames.join(", ")}
  --call          encode, encodeInto, decode, encodeAll, decodeAll, pack, unpack, …
  --size          records in each call: 1, 100, 100000`;
}

/** Reads the command line, and throws on a name that is not known. */
export function parse(args: string[], suites: string[]): Request {
  const [flag, list] = [{ type: "boolean", default: false }, { type: "string" }] as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      help: flag,
      quick: flag,
      ours: flag,
      runtime: list,
      shape: list,
      call: list,
      size: list,
    },
  });
  const filters = {
    runtimes: known("runtime", values.runtime?.split(",") ?? [], runtimeNames),
    shapes: known("shape", values.shape?.split(",") ?? [], shapeNames),
    calls: values.call?.split(",") ?? [],
    sizes: values.size?.split(",").map(Number) ?? [],
  };
  const isFiltered = Object.values(filters).some((filter) => filter.length > 0);
  const report = positionals.includes("report");
  if (report && (isFiltered || values.quick || values.ours)) {
    throw new Error("A report comes from whole suites at full length, and takes no option.");
  }
  const named = positionals.filter((name) => name !== "report");
  const byDefault = isFiltered ? ["speed"] : suites;
  return {
    help: values.help,
    report,
    suites: named.length > 0 ? known("suite", named, suites) : byDefault,
    options: { quick: values.quick, oursOnly: values.ours, ...filters },
  };
}

function known(what: string, names: string[], choices: string[]): string[] {
  const unknown = names.find((name) => !choices.includes(name));
  if (unknown === undefined) return names;
  throw new Error(`No ${what} is named "${unknown}". Choose from ${choices.join(", ")}.`);
}
