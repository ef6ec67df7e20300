import { quoted } from "@pilpack/convert";
import type { Definition } from "@pilpack/core";
import { escapeLine } from "@pilpack/core/escape";
import { compare } from "@pilpack/core/evolve";
import { digestOf } from "@pilpack/pac";
import { DataError } from "../../terminal/exit.js";
import { print } from "../../terminal/print.js";
import { readDefinition } from "../input/definition.js";
import { Source } from "../input/source.js";

/** `pil compat`: each change between two Definitions, and its effect in both directions. */
export async function compat(oldPath: string, newPath: string): Promise<void> {
  const older = await readDefinition(new Source(oldPath));
  const newer = await readDefinition(new Source(newPath));
  const changes = compare(older, newer);
  const lines = changes.flatMap(({ field, summary, oldAsNew, newAsOld }) => [
    field === undefined ? summary : `${quoted(field)}: ${summary}`,
    `  old data read as new: ${oldAsNew.summary}`,
    `  new data read as old: ${newAsOld.summary}`,
  ]);
  const [forward, backward] = (["oldAsNew", "newAsOld"] as const).map((direction) =>
    changes.every((change) => change[direction].compatible),
  );
  if (changes.length === 0) lines.push(sameness(older, newer));
  else if (newer.version <= older.version) lines.push("The version has not been raised.");
  if (forward) lines.push("Old data can be read as new.");
  lines.push(`New data can${backward ? "" : "not always"} be read as old.`);
  print(lines.map((line) => `${escapeLine(line)}\n`).join(""));
  if (!forward) throw new DataError(`data of ${oldPath} cannot be read as ${newPath}`);
}

function sameness(older: Definition, newer: Definition): string {
  return digestOf(older) === digestOf(newer)
    ? "They are the same Definition."
    : "Their digests differ, but no field does.";
}
