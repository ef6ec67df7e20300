import type { Finding } from "@pilpack/psi";
import type { Command } from "commander";
import { columns } from "../../terminal/columns.js";
import { EXIT } from "../../terminal/exit.js";
import { withExamples } from "../../terminal/program.js";
import { counted, type JsonOption, noteLine, printJson, printLines } from "../output.js";
import { optionsOf, packCommand, packOf } from "../pack.js";

/** Adds `check`, `diff` and `census`. */
export function addInspecting(program: Command): void {
  const checkCommand = packCommand(program, "check", "list what is wrong; exit with 1 on errors")
    .option("--strict", "exit with 1 on warnings too")
    .option("--json", "print JSON")
    .action(check);
  withExamples(checkCommand, "psi check iris.psi --strict");

  const diffCommand = packCommand(program, "diff", "compare two packs, under the seals of both")
    .argument("<later>", "the pack to compare it with")
    .option("--json", "print JSON")
    .action(diff);
  withExamples(diffCommand, "psi diff backup.zip iris.psi");

  program
    .command("census")
    .description("list the identities in a folder of packs")
    .argument("[folder]", "where the packs are", ".")
    .option("--json", "print JSON")
    .action(census);
}

async function check(
  _path: string,
  { json, strict }: JsonOption & { strict?: boolean },
  command: Command,
): Promise<void> {
  const findings = await (await packOf(command)).validate();
  const tally = (grade: Finding["severity"]): number =>
    findings.filter(({ severity }) => severity === grade).length;
  if (tally("error") > 0 || (strict && tally("warning") > 0)) process.exitCode = EXIT.badData;
  if (json) {
    printJson(findings);
    return;
  }

  const totals = (["error", "warning", "note"] as const).map((grade) =>
    counted(tally(grade), grade),
  );
  printLines([
    ...findings.map(
      ({ severity, code, message, mend }) => `${severity} [${code}] ${message} ${mend}`,
    ),
    findings.length > 0 ? `${totals.join(", ")}.` : "No findings.",
  ]);
}

async function diff(
  _path: string,
  later: string,
  { json }: JsonOption,
  command: Command,
): Promise<void> {
  const { diffPacks } = await import("@pilpack/psi/edit");
  const differences = await diffPacks(await packOf(command), await packOf(command, later));
  if (json) {
    printJson(differences);
    return;
  }
  const rows = differences.map(({ kind, change, name }) => {
    const exposed = kind === "seal" && change === "removed";
    return [change, kind, exposed ? `${name} (it is no longer private)` : name];
  });
  printLines(rows.length > 0 ? columns(rows) : ["No differences in what is open."]);
}

async function census(folder: string, { json }: JsonOption, command: Command): Promise<void> {
  const node = await import("@pilpack/psi/node");
  const found = await node.census(folder, await optionsOf(command));
  if (json) {
    printJson(found);
    return;
  }
  const rows = found.identities.flatMap(({ identityName, paths }) =>
    paths.map((path) => [identityName, path]),
  );
  printLines(columns(rows));
  for (const { path, reason } of found.unnamed) noteLine(`Not counted: ${path}: ${reason}`);
  if (rows.length + found.unnamed.length === 0) noteLine("There are no packs there.");
}
