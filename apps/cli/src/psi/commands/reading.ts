import type { Section } from "@pilpack/psi";
import type { Command } from "commander";
import { columns } from "../../terminal/columns.js";
import { withExamples } from "../../terminal/program.js";
import { counted, type JsonOption, noteLine, printJson, printLines, printText } from "../output.js";
import { packCommand, packOf, sectionCommand } from "../pack.js";

const WITHHELD = {
  sealed: "is sealed",
  "sealed-copy": "holds files that pass for copies of sealed ones (see psi check)",
  "sync-copy": "is a sync tool's conflicted copy (see psi check)",
  unlisted: "is not in sectionInventory",
  outside: "leads out of the pack",
  "not-text": "is not UTF-8 text",
};

/** Adds `show`, `boot` and `cat`. */
export function addReading(program: Command): void {
  packCommand(program, "show", "list who a pack is and what it holds")
    .option("--json", "print JSON")
    .action(show);

  const bootCommand = packCommand(program, "boot", "print the text that boots the identity")
    .option("--json", "print JSON, with each section apart")
    .action(boot);
  withExamples(bootCommand, "psi boot iris.psi > system-prompt.txt");

  sectionCommand(program, "cat", "print an open section").action(
    async (_path, section: string, _options, command: Command) => {
      printText(await (await packOf(command)).read(section));
    },
  );
}

async function show(_path: string, { json }: JsonOption, command: Command): Promise<void> {
  const pack = await packOf(command);
  const summary = await pack.summary();
  const sections = await pack.sections();
  const found = await pack.media();
  const media = found && { reference: found.reference, status: found.status };
  if (json) {
    printJson({ ...summary, sections, media });
    return;
  }

  const { identityName, schemaVersion, injectionOrder, messagesFile, messageCount } = summary;
  const count = messageCount === undefined ? "" : ` (${counted(messageCount, "message")})`;
  const facts = [
    ["identity", identityName ?? "(no identityName)"],
    ["version", schemaVersion ?? "(not given as text)"],
    ["boots", injectionOrder.join(", ") || "(nothing)"],
    ...(messagesFile === undefined ? [] : [["messages", messagesFile + count]]),
    ...(media ? [["media", `${media.reference} (${media.status})`]] : []),
  ];
  printLines([...columns(facts), "", ...columns(sections.map(rowOf))]);
}

function rowOf({ name, state, size, listed }: Section): string[] {
  const unlisted = listed || state === "sealed" ? "" : "unlisted";
  return [name, size === undefined ? state : counted(size, "byte"), unlisted];
}

async function boot(_path: string, { json }: JsonOption, command: Command): Promise<void> {
  const booted = await (await packOf(command)).boot();
  if (json) printJson(booted);
  else printText(booted.text);
  for (const { name, reason } of booted.withheld) {
    noteLine(`Withheld: ${name} ${WITHHELD[reason]}.`);
  }
  if (booted.text.trim() === "") noteLine("The boot text is empty.");
}
