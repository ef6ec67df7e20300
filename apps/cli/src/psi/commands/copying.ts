import type { CopyOptions, CopyReport, LeftOut, ShareOptions } from "@pilpack/psi/edit";
import type { Command } from "commander";
import { columns } from "../../terminal/columns.js";
import { EXIT, UsageError } from "../../terminal/exit.js";
import { repeated } from "../../terminal/options.js";
import { withExamples } from "../../terminal/program.js";
import { advising } from "../advice.js";
import { counted, type JsonOption, noteLine, printJson, printLines } from "../output.js";
import { packCommand, packOf, sectionOf } from "../pack.js";

const DESTINATION = "the new pack's folder, absent or empty, or a new .zip";

const MEDIA: Record<NonNullable<CopyReport["media"]>, string> = {
  travelled: "The media travelled with it.",
  skipped: "The media did not travel, as you asked.",
  missing: "The media did not travel: its folder is missing.",
  sealed: "The media did not travel: it is sealed.",
  "not-followed": "The media did not travel: it is not in a .media folder beside the pack.",
  invalid: "The media did not travel: mediaReference is not a relative path out of the pack.",
};

/** The reasons for leaving something out that do not explain themselves. */
const REASONS: Partial<Record<LeftOut["reason"], string>> = {
  messages: "a conversation (--with-messages sends it)",
  custody: "the custody ledger (--with-custody sends it)",
  without: "as you asked",
  "sealed-copy": "files taken for copies of sealed ones (see psi check)",
  "sync-copy": "a sync tool's conflicted copy (see psi check)",
  key: "a manifest key that names something sealed",
};

/** Adds `copy`, `verify` and `share`. */
export function addCopying(program: Command): void {
  const copyCommand = packCommand(program, "copy", "copy a whole pack, sealed sections included")
    .argument("<dest>", DESTINATION)
    .option("--no-media", "leave the pictures beside the pack where they are")
    .option("--json", "print the report as JSON")
    .action(copy);
  withExamples(copyCommand, "psi copy iris.psi backup.zip", "psi copy backup.zip home/iris.psi");

  const verifyCommand = packCommand(
    program,
    "verify",
    "tell whether a copy is whole; exit with 1 if not",
  )
    .argument("<copy>", "the copy's folder or zip")
    .option("--no-media", "leave the pictures beside the two out of it")
    .option("--json", "print the report as JSON")
    .action(verify);
  withExamples(verifyCommand, "psi verify iris.psi backup.zip");

  const shareCommand = packCommand(program, "share", "copy only the listed, open sections");
  withSelectionOptions(shareCommand.argument("[dest]", DESTINATION))
    .option("--dry-run", "list what would go and stay, and write nothing")
    .option("--json", "print the report as JSON")
    .action(share);
  withExamples(
    shareCommand,
    "psi share iris.psi --dry-run",
    "psi share iris.psi for-a-friend.zip --without facts.md",
  );
}

/** Adds the options that choose what is given away. */
export function withSelectionOptions(command: Command): Command {
  return command
    .option("--with-messages", "send the messages file and chats/ too")
    .option("--with-custody", "send CUSTODY.md too")
    .option("--without <section>", "keep a file or folder back; may be repeated", repeated)
    .hook("preAction", () => {
      const { without } = command.opts<{ without?: string[] }>();
      command.setOptionValue(
        "without",
        without?.map((given) => sectionOf(command, given)),
      );
    });
}

/** Says what stayed behind, and why. */
export function noteLeftOut(leftOut: readonly LeftOut[]): void {
  if (leftOut.length > 0) noteLine("Left out:");
  const rows = leftOut.map(({ name, reason }) => [name, REASONS[reason] ?? reason]);
  for (const line of columns(rows)) noteLine(`  ${line}`);
}

async function copy(
  _path: string,
  dest: string,
  { json, media }: JsonOption & CopyOptions,
  command: Command,
): Promise<void> {
  const { copyPack } = await import("@pilpack/psi/edit");
  const { destinationAt } = await import("@pilpack/psi/node");
  const report = await copyPack(await packOf(command), destinationAt(dest), { media }).catch(
    advising({ "media-in-use": "Copy into another folder, or give --no-media." }),
  );
  if (json) {
    printJson(report);
    return;
  }

  const { sealedInside, sealedByReference } = report;
  noteLine(`Copied to ${dest}.`);
  if (!/\.(psi|zip)[\\/]*$/i.test(dest)) {
    noteLine("That folder is the pack. Its name should end with .psi.");
  }
  if (!sealedInside) {
    noteLine("Its manifest cannot be read: any of it may be sealed, and no media travelled.");
  } else if (sealedInside.length > 0) {
    noteLine(`Sealed material is inside: ${sealedInside.join(", ")}. psi share leaves it out.`);
  }
  for (const name of sealedByReference) {
    noteLine(`${name} is sealed by reference, and did not travel.`);
  }
  if (report.media) noteLine(MEDIA[report.media]);
  if (report.gitLeftOut) noteLine(".git was left out of the zip.");
}

async function verify(
  _path: string,
  copy: string,
  { json, media }: JsonOption & CopyOptions,
  command: Command,
): Promise<void> {
  const { verifyCopy } = await import("@pilpack/psi/edit");
  const report = await verifyCopy(await packOf(command), await packOf(command, copy), { media });
  if (!report.identical) process.exitCode = EXIT.badData;
  if (json) {
    printJson(report);
    return;
  }

  printLines([
    ...columns(report.differences.map(({ change, name }) => [change, name])),
    report.identical
      ? "The copy is whole: every byte is the same, sealed files and history included."
      : "The copy differs. Sealed files count too, but are never named.",
  ]);
  for (const name of report.notCompared) noteLine(`Not compared: ${name}`);
}

async function share(
  _path: string,
  dest: string | undefined,
  { json, ...options }: JsonOption & ShareOptions,
  command: Command,
): Promise<void> {
  if (dest === undefined && !options.dryRun) {
    throw new UsageError("Name the copy, as in NAME.zip or FOLDER/NAME.psi, or give --dry-run.");
  }
  const { sharePack } = await import("@pilpack/psi/edit");
  const { destinationAt } = await import("@pilpack/psi/node");
  const report = await sharePack(await packOf(command), destinationAt(dest ?? ""), options);
  if (json) {
    printJson(report);
    return;
  }

  const { shared, keys, leftOut } = report;
  const files = `${counted(shared.length, "file")} and a manifest`;
  noteLine(options.dryRun ? `Would share ${files}:` : `Shared ${files} as ${dest}:`);
  for (const name of shared) noteLine(`  ${name}`);
  noteLine(`  manifest.json, with the keys ${keys.join(", ")}`);
  noteLeftOut(leftOut);
}
