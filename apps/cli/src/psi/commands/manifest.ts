import type { Command } from "commander";
import { UsageError } from "../../terminal/exit.js";
import { withExamples } from "../../terminal/program.js";
import { advising } from "../advice.js";
import { type JsonOption, noteLine } from "../output.js";
import { packCommand, packOf, sectionCommand, sectionOf } from "../pack.js";

/** Adds `seal`, `unseal`, `order` and `set`. */
export function addManifestEditing(program: Command): void {
  const sealCommand = sectionCommand(
    program,
    "seal",
    "make a file or folder private to the identity",
  ).action(seal);
  withExamples(sealCommand, "psi seal iris.psi relationships.md", "psi seal iris.psi eras/");

  sectionCommand(program, "unseal", "lift a seal").action(
    async (_path, section: string, _options, command: Command) => {
      await (await packOf(command)).unseal(section);
      noteLine(`${section} is open.`);
    },
  );

  const orderCommand = packCommand(program, "order", "set which sections boot, and in what order")
    .argument("<sections...>")
    .action(async (_path, sections: string[], _options, command: Command) => {
      const pack = await packOf(command);
      await pack.setBootOrder(sections.map((given) => sectionOf(command, given)));
    });
  withExamples(orderCommand, "psi order iris.psi identity_prompt.md voice.md eras/");

  const setCommand = packCommand(program, "set", "set a manifest key, and keep every other byte")
    .argument("<key>")
    .argument("[value]", "text, or with --json any JSON")
    .option("--json", "read the value as JSON")
    .option("--unset", "take the key out")
    .action(set);
  withExamples(
    setCommand,
    "psi set iris.psi charter ../charter.md",
    `psi set iris.psi tags '["harbour"]' --json`,
  );
}

async function seal(
  _path: string,
  section: string,
  _options: unknown,
  command: Command,
): Promise<void> {
  const pack = await packOf(command);
  const { matchesNothing, alsoWithheld } = await pack.seal(section);
  noteLine(`${section} is sealed. That is a promise that readers keep, not encryption.`);
  if (matchesNothing) noteLine("Nothing in the pack has that name yet. Check its spelling.");
  for (const name of alsoWithheld) {
    noteLine(`${name} is withheld too: it is named like a copy. If it is none, rename it.`);
  }
}

async function set(
  _path: string,
  key: string,
  value: string | undefined,
  { json, unset = false }: JsonOption & { unset?: boolean },
  command: Command,
): Promise<void> {
  if (unset !== (value === undefined)) throw new UsageError("Give either a value or --unset.");
  const pack = await packOf(command);
  if (json && value !== undefined) return pack.setKeyJson(key, value);
  await pack
    .setKey(key, value)
    .catch(advising({ "value-type": "For a value that is not text, give --json." }));
}
