import { statSync } from "node:fs";
import { join } from "node:path";
import type { ModelfileOptions, WorkspaceOptions } from "@pilpack/psi/export";
import { type Command, Option } from "commander";
import { columns } from "../../terminal/columns.js";
import { UsageError } from "../../terminal/exit.js";
import { withExamples } from "../../terminal/program.js";
import { advising } from "../advice.js";
import { counted, type JsonOption, noteLine, printJson } from "../output.js";
import { packCommand, packOf } from "../pack.js";
import { noteLeftOut, withSelectionOptions } from "./copying.js";

type Options = JsonOption & WorkspaceOptions & ModelfileOptions;

/** Adds `export`. */
export function addExporting(program: Command): void {
  const to = new Option("--to <format>", "a SOUL.md workspace, or a Modelfile");
  const command = packCommand(program, "export", "write what share would send, for another host")
    .argument(
      "<dest>",
      "for soul, an absent or empty folder, or a new .zip; for ollama, a new file",
    )
    .addOption(to.choices(["soul", "ollama"]).makeOptionMandatory())
    .option("--from <model>", "the model that a Modelfile builds on (default: llama3.2)");
  withSelectionOptions(command)
    .option("--dry-run", "list what would go and stay, and write nothing")
    .option("--json", "print the report as JSON")
    .action((_path, dest: string, { to, ...options }: Options & { to: string }) =>
      (to === "soul" ? toWorkspace : toModelfile)(dest, options, command),
    );
  withExamples(
    command,
    "psi export iris.psi workspace --to soul",
    "psi export iris.psi Modelfile --to ollama --from gemma3",
  );
}

async function toWorkspace(
  dest: string,
  { json, from, ...options }: Options,
  command: Command,
): Promise<void> {
  if (from !== undefined) throw new UsageError("--from goes with --to ollama.");
  const { exportWorkspace } = await import("@pilpack/psi/export");
  const { destinationAt } = await import("@pilpack/psi/node");
  const report = await exportWorkspace(await packOf(command), destinationAt(dest), options).catch(
    advising({ "destination-in-use": "Name a folder that is absent or empty." }),
  );
  if (json) {
    printJson(report);
    return;
  }

  const { files, leftOut } = report;
  noteLine(
    `${options.dryRun ? "Would write" : "Wrote"} ${counted(files.length, "file")} to ${dest}:`,
  );
  const rows = files.map(({ name, section }) => [
    name,
    section === name ? "" : `from ${section ?? "the manifest"}`,
  ]);
  for (const line of columns(rows)) noteLine(`  ${line}`);
  noteLeftOut(leftOut);
}

async function toModelfile(
  dest: string,
  { json, dryRun, ...options }: Options,
  command: Command,
): Promise<void> {
  const { exportModelfile } = await import("@pilpack/psi/export");
  const { createTextFile } = await import("@pilpack/psi/node");
  const { text, ...report } = await exportModelfile(await packOf(command), options);
  const isFolder = /[\\/]$/.test(dest) || statSync(dest, { throwIfNoEntry: false })?.isDirectory();
  const path = isFolder ? join(dest, "Modelfile") : dest;
  if (!dryRun) await createTextFile(path, text);
  if (json) {
    printJson(report);
    return;
  }

  const { from, exported, notBooted, changedQuotes, leftOut } = report;
  const other = options.from === undefined ? " (--from names another model)" : "";
  noteLine(`${dryRun ? "Would write" : "Wrote"} ${path}, for ${from}${other}, with:`);
  for (const name of exported) noteLine(`  ${name}`);
  if (notBooted.length > 0) noteLine(`Not booted, and so not in it: ${notBooted.join(", ")}.`);
  if (changedQuotes > 0) {
    const runs = counted(changedQuotes, "run");
    noteLine(`Changed ${runs} of three quotes, which would have ended the quoting.`);
  }
  noteLeftOut(leftOut);
}
