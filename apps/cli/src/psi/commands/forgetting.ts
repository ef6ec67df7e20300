import type { ForgetTarget, Unreached } from "@pilpack/psi/forget";
import { type Command, InvalidArgumentError, Option } from "commander";
import { columns } from "../../terminal/columns.js";
import { UsageError } from "../../terminal/exit.js";
import { withExamples } from "../../terminal/program.js";
import { readInput } from "../input.js";
import { counted, type JsonOption, noteLine, printJson } from "../output.js";
import { packCommand, packOf } from "../pack.js";

interface Options extends JsonOption {
  readonly message?: string;
  readonly conversation?: string;
  readonly text?: boolean;
  readonly dryRun?: boolean;
}

const REASONS: Record<Unreached["reason"], string> = {
  sealed: "sealed, so not looked at",
  git: "holds whatever was committed",
  store: "holds old versions of its own",
  "not-text": "not UTF-8 text, so not searched",
  manifest: "holds the text (change it with psi set)",
  name: "has the text in its name",
  field: "has the text in an id, a time, a picture's name, a key or a number",
  quoted: "repeats a forgotten message (forget those words with --text)",
};

/** Adds `forget`. */
export function addForgetting(program: Command): void {
  const command = packCommand(program, "forget", "take a message or a text out for good")
    .addOption(
      new Option("--message <id>", "one message")
        .conflicts(["conversation", "text"])
        .argParser(once),
    )
    .addOption(
      new Option("--conversation <id>", "every message with this conversationId")
        .conflicts("text")
        .argParser(once),
    )
    .option("--text", "the exact text on stdin, wherever it stands")
    .option("--dry-run", "say what would go, and change nothing")
    .option("--json", "print the report as JSON")
    .action(run);
  withExamples(
    command,
    "psi forget iris.psi --message m42 --dry-run",
    "psi forget iris.psi --text < secret.txt",
  );
}

/** The last of two would win, and the first would stay in the pack unsaid. */
function once(id: string, earlier: string | undefined): string {
  if (earlier !== undefined) throw new InvalidArgumentError("Forget one at a time.");
  return id;
}

async function targetOf(
  { message, conversation, text }: Options,
  command: Command,
): Promise<ForgetTarget> {
  if (message !== undefined) return { message };
  if (conversation !== undefined) return { conversation };
  if (!text) throw new UsageError("Say what to forget, with --message, --conversation or --text.");
  // A shell or an editor adds a line end or a space that the pack's text may not have.
  return { text: (await readInput(command)).trim() };
}

async function run(_path: string, options: Options, command: Command): Promise<void> {
  const { forget } = await import("@pilpack/psi/forget");
  const { dryRun, json } = options;
  const report = await forget(await packOf(command), await targetOf(options, command), { dryRun });
  if (json) {
    printJson(report);
    return;
  }

  const { messages, sections, versions, pictures, unreached } = report;
  if (sections.length + versions === 0) {
    noteLine(
      options.text
        ? "Nothing open holds that text, exactly as it was given."
        : "It is already forgotten.",
    );
  } else {
    const counts = `${counted(messages, "message")}, ${counted(sections.length, "file")} and ${counted(versions, "old version")}`;
    noteLine(`${dryRun ? "Would forget" : "Forgot"} it in ${counts}.`);
    for (const name of sections) noteLine(`  ${name}`);
    for (const name of pictures)
      noteLine(`  ${name} (a picture, ${dryRun ? "to be " : ""}deleted)`);
  }
  noteLine("Out of reach: sealed sections, what git has recorded, and backups and other copies.");
  for (const line of columns(unreached.map(({ name, reason }) => [name, REASONS[reason]])))
    noteLine(`  ${line}`);
}
