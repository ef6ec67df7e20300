import type { PruneOptions } from "@pilpack/psi/edit";
import { type Command, InvalidArgumentError, Option } from "commander";
import { columns } from "../../terminal/columns.js";
import { UsageError } from "../../terminal/exit.js";
import { wholeNumber } from "../../terminal/options.js";
import { withExamples } from "../../terminal/program.js";
import { counted, type JsonOption, noteLine, printJson, printLines, printText } from "../output.js";
import { packCommand, packOf, sectionCommand, sectionOf } from "../pack.js";

/** Adds `restore` and `prune`. */
export function addHistory(program: Command): void {
  const restoreCommand = sectionCommand(program, "restore", "undo a write, an append or a removal")
    .option("--back <n>", "which version, counted back from the newest", wholeNumber(), 1)
    .addOption(
      new Option(
        "--diff",
        "show what has changed since that version, and change nothing",
      ).conflicts(["list", "json"]),
    )
    .addOption(new Option("--list", "list the versions, and change nothing").conflicts("back"))
    .addOption(
      new Option("--json", "list the versions as JSON").implies({ list: true }).conflicts("back"),
    )
    .action(restore);
  withExamples(
    restoreCommand,
    "psi restore iris.psi facts.md --list",
    "psi restore iris.psi facts.md --back 2 --diff",
    "psi restore iris.psi facts.md --back 2",
  );

  const pruneCommand = packCommand(program, "prune", "delete old versions for good")
    .argument("[section]", "a file or folder (default: the whole pack)")
    .option("--keep <n>", "keep each section's newest n versions", wholeNumber())
    .option("--before <day>", "keep the versions from this day on, such as 2026-11-03 (UTC)", day)
    .option("--dry-run", "say what would go, and delete nothing")
    .option("--json", "print the report as JSON")
    .action(prune);
  withExamples(pruneCommand, "psi prune iris.psi --keep 10 --dry-run");
}

function day(text: string): Date {
  const date = new Date(text);
  // Date takes "1", and February 30.
  if (!Number.isNaN(date.getTime()) && date.toISOString().slice(0, 10) === text) return date;
  throw new InvalidArgumentError("It must be a day, such as 2026-11-03.");
}

async function restore(
  _path: string,
  section: string,
  { back, list, diff, json }: JsonOption & { back: number; list?: boolean; diff?: boolean },
  command: Command,
): Promise<void> {
  const pack = await packOf(command);
  if (diff) {
    const patch = await pack.diffVersion(section, back);
    if (patch) printText(patch);
    else noteLine(`That version is the same as ${section} is now.`);
  } else if (list) {
    const versions = await pack.versions(section);
    if (json) printJson(versions);
    else if (versions.length === 0) noteLine(`The history has no open version of ${section}.`);
    else printLines(columns(versions.map(({ back, time }) => [`--back ${back}`, `until ${time}`])));
  } else {
    await pack.restore(section, back);
    noteLine(`Restored ${section}. Any text that it replaced is now --back 1.`);
  }
}

async function prune(
  _path: string,
  given: string | undefined,
  { json, ...options }: JsonOption & PruneOptions,
  command: Command,
): Promise<void> {
  if ((options.keep ?? options.before) === undefined) {
    throw new UsageError("Say what stays, with --keep N or --before DAY.");
  }
  const section = given === undefined ? given : sectionOf(command, given);
  const report = await (await packOf(command)).prune({ ...options, section });
  if (json) {
    printJson(report);
    return;
  }
  const what = `${counted(report.versions, "open version")} (${counted(report.bytes, "byte")})`;
  noteLine(`${options.dryRun ? "Would delete" : "Deleted"} ${what}.`);
  noteLine("Sealed versions go by the same rule, and are not counted.");
}
