import type { Choice, Clash, MergeReport } from "@pilpack/psi/merge";
import { type Command, InvalidArgumentError } from "commander";
import { columns } from "../../terminal/columns.js";
import { DataError } from "../../terminal/exit.js";
import { withExamples } from "../../terminal/program.js";
import { advising } from "../advice.js";
import { readInput } from "../input.js";
import { counted, type JsonOption, noteLine, printJson, printLines } from "../output.js";
import { packCommand, packOf, sectionOf } from "../pack.js";

interface Options extends JsonOption {
  readonly prefer?: [section: string, choice: Choice][];
  readonly forgotten?: boolean;
  readonly dryRun?: boolean;
}

const withAdvice = advising({
  "forgotten-text":
    "Merge with --forgotten, and give each such text on stdin, one to a line. If none is there, give no line.",
});

/** Adds `merge`. */
export function addMerging(program: Command): void {
  const command = packCommand(
    program,
    "merge",
    "bring in another copy, or resolve a git or sync conflict",
  )
    .argument("[other]", "another copy's folder or zip, which is not changed")
    .option(
      "--prefer <[section=]side>",
      "where both changed the same lines: ours, theirs or both; may be repeated",
      preference,
    )
    .option("--forgotten", "if it asks: the forgotten texts are on stdin, one to a line")
    .option("--dry-run", "say what would change, and change nothing")
    .option("--json", "print the report, or the clashes, as JSON")
    .action(merge);
  withExamples(
    command,
    "psi merge iris.psi from-laptop.zip --dry-run",
    "psi merge iris.psi",
    "psi merge iris.psi --prefer voice.md=theirs",
  );
}

function preference(text: string, earlier: Options["prefer"] = []): Options["prefer"] {
  const [, section = "*", choice] = /^(?:(.+)=)?(ours|theirs|both)$/.exec(text) ?? [];
  if (!choice)
    throw new InvalidArgumentError("It must be ours, theirs or both, as in voice.md=ours.");
  return [...earlier, [section, choice as Choice]];
}

async function merge(
  _path: string,
  from: string | undefined,
  options: Options,
  command: Command,
): Promise<void> {
  const { ClashError, mergePacks } = await import("@pilpack/psi/merge");
  const { json, dryRun } = options;
  const prefer = Object.fromEntries(
    (options.prefer ?? []).map(([section, choice]) => [sectionOf(command, section), choice]),
  );
  const pack = await packOf(command);
  const other = from === undefined ? from : await packOf(command, from);
  const lines = options.forgotten ? (await readInput(command)).split("\n") : undefined;
  const forgotten = lines?.map((line) => line.trim()).filter(Boolean);
  const merging = mergePacks(pack, other, { prefer, forgotten, dryRun });
  const report = await merging.catch((error: unknown) => {
    if (!(error instanceof ClashError)) return withAdvice(error);
    if (json) printJson({ clashes: error.clashes });
    else printLines(error.clashes.flatMap(linesOfClash));
    const canHaveBoth = error.clashes.some(({ kind }) => kind === "lines");
    throw new DataError(
      `${error.message} Choose with --prefer ours or --prefer theirs${canHaveBoth ? ", or keep the lines of both with --prefer both" : ""}. ` +
        "To choose for one section, give --prefer SECTION=ours. What is not chosen stays in the history.",
    );
  });
  if (json) printJson(report);
  else noteReport(report, dryRun);
}

function linesOfClash({ name, kind, line, ours, theirs }: Clash): string[] {
  const side = (label: string, text: string | undefined): string[] => {
    const stand =
      text === undefined
        ? "(removed)"
        : kind === "file"
          ? "(a file that is not shown)"
          : "(nothing)";
    const lines = text ? text.replace(/\r?\n$/, "").split(/\r?\n/) : [stand];
    return lines.map((each) => `  ${label} | ${each}`);
  };
  return [
    line ? `${name}, line ${line}:` : `${name}:`,
    ...side("ours  ", ours),
    ...side("theirs", theirs),
  ];
}

function noteReport(
  { sections, messages, pictures, clashes, sealed, leftOut }: MergeReport,
  dryRun = false,
): void {
  if (sections.length + pictures.length === 0)
    noteLine(`No open section or message ${dryRun ? "would change" : "changed"}.`);
  else {
    const counts = `${counted(messages, "new message")} and ${counted(pictures.length, "new picture")}`;
    noteLine(`${dryRun ? "Would merge" : "Merged"}, with ${counts}.`);
    for (const line of columns(sections.map(({ name, change }) => [change, name])))
      noteLine(`  ${line}`);
  }
  for (const name of new Set(clashes.map((clash) => clash.name))) {
    noteLine(`In ${name}, what you did not choose stays in the history.`);
  }
  for (const name of leftOut) noteLine(`Not carried: ${name}. It is a link, or has no place here.`);
  if (sealed.length > 0)
    noteLine(`Sealed, and merged blind with no text lost: ${sealed.join(", ")}.`);
}
