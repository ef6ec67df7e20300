import type { CopyOptions, CopyReport } from "@pilpack/psi/edit";
import type { Command } from "commander";
import { withExamples } from "../../terminal/program.js";
import { columns, counted, type JsonOption, noteLine, printJson } from "../output.js";
import { packCommand, packOf } from "../pack.js";

const DESTINATION = ["<dest>", "the new pack's folder, absent or empty, or a new .zip"] as const;

const MEDIA: Record<NonNullable<CopyReport["media"]>, string> = {
  travelled: "The media travelled with it.",
  skipped: "The media did not travel, as you asked.",
  missing: "The media did not travel: its folder is missing.",
  sealed: "The media did not travel: it is sealed.",
  "not-followed": "The media did not travel: it is not in a .media folder beside the pack.",
  invalid: "The media did not travel: mediaReference is not a relative path out of the pack.",
};

/** Adds `copy` and `share`. */
export function addCopying(program: Command): void {
  const copyCommand = packCommand(program, "copy", "copy a whole pack, sealed sections included")
    .argument(...DESTINATION)
    .option("--no-media", "leave the pictures beside the pack where they are")
    .option("--json", "print the report as JSON")
    .action(copy);
  withExamples(copyCommand, "psi copy iris.psi backup.zip", "psi copy backup.zip home/iris.psi");

  const shareCommand = packCommand(program, "share", "copy only the listed, open sections")
    .argument(...DESTINATION)
    .option("--json", "print the report as JSON")
    .action(share);
  withExamples(shareCommand, "psi share iris.psi for-a-friend.zip");
}

async function copy(
  _path: string,
  dest: string,
  { json, media }: JsonOption & CopyOptions,
  command: Command,
): Promise<void> {
  const { copyPack } = await import("@pilpack/psi/edit");
  const { destinationAt } = await import("@pilpack/psi/node");
  const report = await copyPack(await packOf(command), destinationAt(dest), { media });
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

async function share(
  _path: string,
  dest: string,
  { json }: JsonOption,
  command: Command,
): Promise<void> {
  const { sharePack } = await import("@pilpack/psi/edit");
  const { destinationAt } = await import("@pilpack/psi/node");
  const report = await sharePack(await packOf(command), destinationAt(dest));
  if (json) {
    printJson(report);
    return;
  }

  const { shared, leftOut } = report;
  noteLine(
    `Shared ${counted(shared.length, "file")} as ${dest}.${leftOut.length > 0 ? " Left out:" : ""}`,
  );
  for (const line of columns(leftOut.map(({ name, reason }) => [name, reason]))) {
    noteLine(`  ${line}`);
  }
}
