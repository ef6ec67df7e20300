import { escapeLine } from "@pilpack/core/escape";
import type { Section } from "@pilpack/psi";
import type { Command } from "commander";
import { withExamples } from "../../terminal/program.js";
import {
  columns,
  counted,
  type JsonOption,
  noteLine,
  printJson,
  printLines,
  printPart,
  printText,
} from "../output.js";
import { packCommand, packOf, sectionCommand } from "../pack.js";

const WITHHELD = {
  sealed: "is sealed",
  "sealed-copy": "holds files that pass for copies of sealed ones (see psi check)",
  unlisted: "is not in sectionInventory",
  outside: "leads out of the pack",
  "not-text": "is not UTF-8 text",
};

/** Adds `show`, `boot`, `cat` and `search`. */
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

  const searchCommand = packCommand(program, "search", "find text in open sections and messages")
    .argument("<text>", "plain text, not a pattern")
    .option("--match-case", "tell capitals from small letters")
    .option("--json", "print one JSON object for each hit")
    .action(search);
  withExamples(searchCommand, 'psi search iris.psi "tide table"');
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

async function search(
  _path: string,
  query: string,
  { json, matchCase }: JsonOption & { matchCase?: boolean },
  command: Command,
): Promise<void> {
  let found = false;
  const pack = await packOf(command);
  for await (const { section, line, text } of pack.search(query, { matchCase })) {
    const listed = escapeLine(`${section}:${line}: ${text.replace(/[\r\n\t]+/g, " ")}`);
    await printPart(`${json ? JSON.stringify({ section, line, text }) : listed}\n`);
    found = true;
  }
  if (!found) noteLine("Nothing open holds that text.");
}
