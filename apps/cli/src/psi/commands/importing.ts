import type { ConversationSummary, ImportOptions, ImportReport } from "@pilpack/psi/import";
import type { Command } from "commander";
import { columns } from "../../terminal/columns.js";
import { UsageError } from "../../terminal/exit.js";
import { repeated } from "../../terminal/options.js";
import { withExamples } from "../../terminal/program.js";
import { withProgressBar } from "../../terminal/progress.js";
import { advising } from "../advice.js";
import { counted, type JsonOption, noteLine, printJson, printLines } from "../output.js";
import { optionsOf } from "../pack.js";

/** Names after this many are left to --json. */
const MOST_NAMED = 8;

const withAdvice = advising({
  "name-needed": "Give --name NAME.",
  "no-such-conversation": "--dry-run lists them.",
  "persona-needs-new-pack": "Name a pack that does not exist yet.",
  "source-is-pack": "To do that: psi copy SOURCE PACK",
  "media-in-use": "Move it, or give the pack another name.",
});

/** Adds `import`. */
export function addImporting(program: Command): void {
  const command = program
    .command("import")
    .description("bring in a ChatGPT or Claude export, a workspace, a card, a chat or a return")
    .argument("<source>", "a file, folder or zip, as it was downloaded")
    .argument("[pack]", "a new pack, or one that the conversations are to join")
    .option("--name <name>", "the identity's name, where the source has none or several")
    .option("--only <id>", "take this conversation, by id or title; may be repeated", repeated)
    .option("--except <id>", "leave this conversation out; may be repeated", repeated)
    .option("--dry-run", "list the conversations and what would be kept, and write nothing")
    .option("--json", "print the report as JSON")
    .action(runImport);
  withExamples(
    command,
    "psi import chatgpt-export.zip --dry-run",
    'psi import chatgpt-export.zip ada.psi --name Ada --except "Tax return"',
    "psi import ~/.openclaw/workspace clawd.psi",
  );
}

async function runImport(
  source: string,
  pack: string | undefined,
  { json, ...options }: JsonOption & ImportOptions,
  command: Command,
): Promise<void> {
  const { dryRun, name } = options;
  if (pack === undefined && !dryRun) {
    throw new UsageError("Name the pack, as in NAME.psi, or give --dry-run.");
  }
  const { importPath } = await import("@pilpack/psi/import/node");
  const { limits } = await optionsOf(command);
  const progress = { read: 0, size: 0 };
  const onProgress = (read: number, size: number): void =>
    void Object.assign(progress, { read, size });
  const report = await withProgressBar(
    () => progress,
    () => importPath(source, pack, { ...options, limits, onProgress }).catch(withAdvice),
  );
  if (json) {
    printJson(report);
    return;
  }

  if (dryRun && report.conversations.length > 0) printLines(listing(report.conversations));
  await noteReport(report, pack ?? "a new pack", dryRun);
  const { identityName } = report;
  if (identityName === undefined) {
    if (report.isNewPack) noteLine("The source does not name one identity. Give --name NAME.");
  } else if (name !== undefined && name.trim() !== identityName) {
    noteLine(`--name was not used: the identity is already named ${identityName}.`);
  }
  const memory = report.sections.find(({ from }) => from?.toUpperCase() === "MEMORY.MD");
  if (memory) {
    const order = [...report.sections.filter(({ booted }) => booted), memory].map(
      ({ name }) => name,
    );
    noteLine(`${memory.from!} is kept as ${memory.name}, which does not boot. To boot it:`);
    noteLine(`  psi order PACK ${order.join(" ")}`);
  }
  if (!dryRun && report.isNewPack && !report.sections.some(({ booted }) => booted)) {
    noteLine("Nothing boots yet. Next: psi write PACK identity_prompt.md < FILE");
  }
}

function listing(conversations: readonly ConversationSummary[]): string[] {
  const rows = conversations.map(({ id, started, messages, newMessages, title }) => [
    id,
    started.slice(0, 10),
    String(messages),
    String(newMessages),
    title,
  ]);
  return columns([["ID", "STARTED", "MESSAGES", "NEW", "TITLE"], ...rows]);
}

async function noteReport(report: ImportReport, pack: string, dryRun = false): Promise<void> {
  const { SKIP_REASONS } = await import("@pilpack/psi/import");
  const { identityName, messages, pictures, completed, sections, skipped } = report;
  const conversations = report.conversations.filter(({ newMessages }) => newMessages > 0).length;
  const named = (booted: boolean): string[] =>
    sections.filter((section) => section.booted === booted).map(({ name }) => name);
  const kept = [
    named(true).length > 0 && `booted: ${some(named(true))}`,
    named(false).length > 0 && `not booted: ${some(named(false))}`,
    messages > 0 && `${counted(messages, "message")} in ${counted(conversations, "conversation")}`,
    completed > 0 && `attachments or pictures for ${counted(completed, "earlier message")}`,
    pictures > 0 && `${counted(pictures, "picture")}, in the media folder`,
  ].filter((line) => line !== false);

  const [would, did] = report.isNewPack ? ["Would make", "Made"] : ["Would add to", "Added to"];
  const whose = identityName === undefined ? "" : ` (${identityName})`;
  const from = report.formats.join(", ");
  if (kept.length === 0) noteLine(`Nothing in the source is new to ${pack}.`);
  else noteLine(`${dryRun ? would : did} ${pack}${whose}, from ${from}:`);
  for (const line of kept) noteLine(`  ${line}`);

  if (skipped.length > 0) noteLine("Skipped:");
  const rows = skipped.map(({ reason, count, names }) => [
    count.toLocaleString("en"),
    SKIP_REASONS[reason] + (names.length > 0 ? `: ${some(names)}` : ""),
  ]);
  for (const line of columns(rows)) noteLine(`  ${line}`);
}

function some(names: readonly string[]): string {
  return names.slice(0, MOST_NAMED).join(", ") + (names.length > MOST_NAMED ? ", …" : "");
}
