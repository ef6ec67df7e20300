import { createProgram, runProgram, withExamples } from "../terminal/program.js";
import { describeRefusal } from "./advice.js";
import { addCopying } from "./commands/copying.js";
import { addExporting } from "./commands/exporting.js";
import { addFinding } from "./commands/finding.js";
import { addForgetting } from "./commands/forgetting.js";
import { addHistory } from "./commands/history.js";
import { addImporting } from "./commands/importing.js";
import { addInspecting } from "./commands/inspecting.js";
import { addManifestEditing } from "./commands/manifest.js";
import { addMerging } from "./commands/merging.js";
import { addMessages } from "./commands/messages.js";
import { addReading } from "./commands/reading.js";
import { addWriting } from "./commands/writing.js";
import { addLimitOption } from "./pack.js";

const program = createProgram(
  "psi",
  "Read, check and edit .psi identity packs, as folders or zips.",
);
addLimitOption(program);
addReading(program.commandsGroup("Read:"));
addFinding(program);
addMessages(program);
addInspecting(program);
addWriting(program.commandsGroup("Change:"));
addHistory(program);
addForgetting(program);
addManifestEditing(program);
addCopying(program.commandsGroup("Copy:"));
addMerging(program);
addImporting(program.commandsGroup("Other formats:"));
addExporting(program);
withExamples(
  program,
  "psi init ada.psi --name Ada",
  "psi write ada.psi identity_prompt.md < about-ada.md",
  "psi boot ada.psi",
);
// The library leaves signals to its host, and gives up its lock on exit.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  process.once(signal, () => {
    process.once("exit", () => process.kill(process.pid, signal));
    process.exit();
  });
}
await runProgram(program, describeRefusal);
