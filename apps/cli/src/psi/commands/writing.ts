import { basename, resolve } from "node:path";
import type { HistoryOptions } from "@pilpack/psi/edit";
import type { Command } from "commander";
import { DataError, UsageError } from "../../terminal/exit.js";
import { withExamples } from "../../terminal/program.js";
import { readAddition, readInput } from "../input.js";
import { noteLine, printText } from "../output.js";
import { packCommand, packOf, sectionCommand, sectionOf } from "../pack.js";

const SEAL = ["--seal", "seal the section before writing it"] as const;
const NO_HISTORY = ["--no-history", "do not keep the old text in the sealed history"] as const;

/** Adds `init`, `write`, `append`, `move`, `remove` and `custody`. */
export function addWriting(program: Command): void {
  const initCommand = program
    .command("init")
    .description("make a new pack, with a sealed monologue")
    .argument("<pack>", "a folder that is absent or empty; .psi is added if it lacks it")
    .option("--name <name>", "the identity's name (default: the folder's, without .psi)")
    .action(init);
  withExamples(initCommand, "psi init ada.psi --name Ada");

  const writeCommand = sectionCommand(
    program,
    "write",
    "add a section from stdin, or replace its text",
  )
    .option(...SEAL)
    .option("--allow-empty", "write even if stdin is empty")
    .option(...NO_HISTORY)
    .action(write);
  withExamples(
    writeCommand,
    "psi write iris.psi eras/spring.md < spring.md",
    "psi write iris.psi diary.md --seal < diary.md",
  );

  const appendCommand = sectionCommand(program, "append", "add stdin to a section, on a new line")
    .option(...SEAL)
    .action(async (_path, section: string, { seal }: { seal?: boolean }, command: Command) => {
      const pack = await packOf(command);
      await pack.append(section, await readAddition(command), { onNewLine: true, seal });
    });
  withExamples(
    appendCommand,
    'echo "- The ferry is late on Mondays." | psi append iris.psi facts.md',
  );

  const moveCommand = sectionCommand(
    program,
    "move",
    "rename a section, with its seal and its place in the boot",
  )
    .argument("<to>", "its new path in the pack, or a folder to put it in")
    .action(move);
  withExamples(moveCommand, "psi move iris.psi diary.md eras/diary.md");

  sectionCommand(program, "remove", "take a section out of the pack")
    .option(...NO_HISTORY)
    .action(remove);

  const custodyCommand = packCommand(
    program,
    "custody",
    "add a dated line to CUSTODY.md, or print it",
  )
    .argument("[note...]", "who or what holds the identity now")
    .action(async (_path, words: string[], _options, command: Command) => {
      const pack = await packOf(command);
      if (words.length > 0) await pack.recordCustody(words.join(" "));
      else printText(await pack.read("CUSTODY.md"));
    });
  withExamples(custodyCommand, 'psi custody iris.psi "Moved to the new laptop."');
}

async function init(given: string, { name }: { name?: string }): Promise<void> {
  const { createPack } = await import("@pilpack/psi/node");
  const stem = resolve(given).replace(/\.psi$/i, "");
  const path = /\.psi$/i.test(resolve(given)) ? given : `${given.replace(/[\\/]+$/, "")}.psi`;
  if (/^\.*$/.test(basename(given)) && path !== given) {
    throw new UsageError("Name the new pack's folder, as in: psi init ada.psi");
  }
  const identityName = name ?? basename(stem);
  await createPack(path, { identityName });
  noteLine(`Made ${path} for ${identityName}. Next: psi write ${path} identity_prompt.md < FILE`);
}

async function write(
  _path: string,
  section: string,
  { seal, allowEmpty, history }: HistoryOptions & { seal?: boolean; allowEmpty?: boolean },
  command: Command,
): Promise<void> {
  const pack = await packOf(command);
  const text = await readInput(command);
  // This is what is left of a pipeline whose first command failed.
  if (text === "" && !allowEmpty) {
    throw new DataError(
      "The input is empty, so nothing was written. If you mean it, give --allow-empty.",
    );
  }
  await pack.write(section, text, { seal, history });
}

async function move(
  _path: string,
  section: string,
  to: string,
  _options: unknown,
  command: Command,
): Promise<void> {
  const { name, sealed } = await (await packOf(command)).move(section, sectionOf(command, to));
  noteLine(`Moved ${section} to ${name}.${sealed ? " It is sealed under its new name." : ""}`);
}

async function remove(
  _path: string,
  section: string,
  options: HistoryOptions,
  command: Command,
): Promise<void> {
  const pack = await packOf(command);
  const before = await pack.summary();
  await pack.remove(section, options);
  const unbooted = (await pack.summary()).injectionOrder.length < before.injectionOrder.length;
  noteLine(`Removed ${section}.${options.history ? " psi restore brings it back." : ""}`);
  if (unbooted) noteLine("It has left the boot order too.");
}
