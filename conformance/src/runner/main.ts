import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { escapeLine } from "@pilpack/core/escape";
import type { Case } from "../cases/case.js";
import { loadCases } from "../cases/load.js";
import type { Check } from "../checks/check.js";
import { checkId, checksOf } from "../checks/index.js";
import { runCases } from "../run.js";
import { causesOf } from "./causes.js";
import { startCommand } from "./command.js";
import { folderStage } from "./folder-stage.js";
import { KnownFailures } from "./known-failures.js";
import { type Options, parseOptions, USAGE, UsageError } from "./options.js";
import { matcher } from "./patterns.js";
import { jsonReport } from "./reports/json.js";
import { junitReport } from "./reports/junit.js";
import { advisoryText, failureText, outcomeText, summaryText } from "./reports/text.js";
import { rerunCommand } from "./rerun.js";
import { type Outcome, summarise } from "./summary.js";

const print = (text: string): void => void process.stdout.write(text);

/** Does what the command line asks, and says whether all went well. */
async function main(options: Options): Promise<boolean> {
  if (options.help) {
    print(USAGE);
    return true;
  }
  const cases = loadCases();
  const checks = new Map(
    cases.flatMap((given) =>
      checksOf(given).map((check) => [checkId(given, check), { given, check }] as const),
    ),
  );
  const everyId = [...checks.keys()];
  const idle = options.patterns.find((pattern) => !everyId.some(matcher(pattern)));
  if (idle !== undefined) throw new UsageError(`"${idle}" names no check. --list prints them.`);
  if (!options.list && !options.requests) return test(cases, checks, options);

  for (const [index, id] of everyId.filter(options.only).entries()) {
    const { given, check } = checks.get(id)!;
    const request = { id: index + 1, ...check.request(given.pack?.name ?? "") };
    print(options.list ? `${id}\t${given.description}\n` : `${JSON.stringify(request)}\n`);
  }
  return true;
}

async function test(
  cases: Case[],
  checks: ReadonlyMap<string, { check: Check }>,
  options: Options,
): Promise<boolean> {
  const { strict, only } = options;
  const known = await readKnownFailures(options.knownFailures);
  const command = await startCommand(options.command, options.timeouts);
  const rerun = (id: string): string => rerunCommand(id, options);
  const outcomes: Outcome[] = [];
  for await (const result of runCases(cases, command, { strict, only, stage: folderStage })) {
    const outcome = known.excuse({ ...result, check: checks.get(result.id)!.check });
    outcomes.push(outcome);
    if (options.verbose) print(outcomeText(outcome, rerun));
    else showProgress(result.id);
  }
  await command.close();
  showProgress("");
  if (!options.verbose) {
    for (const cause of await causesOf(outcomes, "advisory")) print(advisoryText(cause));
    for (const cause of await causesOf(outcomes, "fail")) print(failureText(cause, rerun));
  }

  const summary = summarise(
    command.name,
    strict,
    outcomes,
    known.stale([...checks.keys()], outcomes),
  );
  print(summaryText(summary));
  if (options.json) await save(options.json, jsonReport(summary));
  if (options.junit) await save(options.junit, junitReport(summary));
  return summary.passed;
}

/** Failures are grouped at the end, so until then a terminal shows where a slow run has got to. */
function showProgress(id: string): void {
  const { stderr } = process;
  if (stderr.isTTY) stderr.write(`\r\x1b[K${id.slice(0, stderr.columns - 1)}`);
}

async function readKnownFailures(path: string | undefined): Promise<KnownFailures> {
  try {
    return new KnownFailures(path === undefined ? "" : await readFile(path, "utf8"));
  } catch (error) {
    throw new UsageError(`--known-failures: ${(error as Error).message}`, { cause: error });
  }
}

async function save(path: string, text: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text);
}

// The implementation is in its own process group, and is ended by our `exit` handlers.
process.on("SIGINT", () => process.exit(130));
process.on("SIGTERM", () => process.exit(143));
process.stdout.on("error", () => process.exit(1));

try {
  process.exitCode = (await main(parseOptions(process.argv.slice(2)))) ? 0 : 1;
} catch (error) {
  const lines = (error as Error).message.split("\n").map(escapeLine);
  if (error instanceof UsageError) lines.push("Try pil-conformance --help.");
  console.error(`pil-conformance: ${lines.join("\n")}`);
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
