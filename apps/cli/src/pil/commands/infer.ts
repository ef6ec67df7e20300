import { counted, inferFiles, type Note } from "@pilpack/convert";
import { escapeLine } from "@pilpack/core/escape";
import type { Proposal } from "@pilpack/core/infer";
import { columns } from "../../terminal/columns.js";
import { note } from "../../terminal/print.js";
import { blaming, printNote } from "../faults.js";
import { readDefinition } from "../input/definition.js";
import { type ReadFlags, readOptions } from "../input/records.js";
import { orStdin, Source, sourcesAt } from "../input/source.js";
import { Destination } from "../output/destination.js";
import { withProgress } from "../output/progress.js";
import { measureSizes, type Sizes } from "../output/sizes.js";

/** `pil infer`: a Definition on stdout, and the reasons for it on stderr. */
export async function infer(
  paths: string[],
  flags: ReadFlags & {
    output?: string;
    name?: string;
    float32?: boolean;
    flat?: boolean;
    extend?: string;
  },
): Promise<void> {
  const { output, name, float32, flat } = flags;
  const files = orStdin(sourcesAt(paths));
  const old = flags.extend === undefined ? undefined : new Source(flags.extend);
  const destination = new Destination(output, "text", old ? [...files, old] : files);
  // The records of a file of PACs can show that a smaller change will do.
  const extend = old && ((await old.holdsPacs()) ? old : await readDefinition(old));
  // Notes come last, where the list of fields does not push them off the screen.
  const notes: Note[] = [];
  const onNote = (one: Note): unknown => notes.push(one);
  try {
    const options = { ...readOptions(files, flags), name, float32, flat, extend, onNote };
    const inference = await withProgress(files, () => inferFiles(files, options));
    const sizes = await blaming(files[0]!.label, () => measureSizes(inference));
    await destination.write([inference.text]);

    if (old && inference.choices.length === 0)
      note("Nothing needs to change, so the version stays.");
    if (inference.records + inference.choices.length === 0) return;
    const sections = [describeChoices(inference), describeSizes(sizes, inference.records)];
    const shown = sections.filter((lines) => lines.length > 0);
    note(shown.map((lines) => lines.map(escapeLine).join("\n")).join("\n\n"));
    if (notes.length > 0) note("");
  } finally {
    notes.forEach(printNote);
  }
}

function describeChoices({ choices, document, records }: Proposal): string[] {
  const rows = choices.map(({ name, type, reason }) => [`  ${escapeLine(name)}`, type, reason]);
  return [
    `${records > 0 ? `${counted(records, "record")}, ` : ""}${counted(document.fields.length, "field")}:`,
    ...columns(rows),
  ];
}

function describeSizes(sizes: Sizes | undefined, records: number): string[] {
  if (!sizes) return [];
  const row = (label: string, { plain, gzipped }: Sizes["pac"]): string =>
    `  ${label.padEnd(12)}${plain.toFixed(1).padStart(9)}${gzipped.toFixed(1).padStart(9)}`;
  const measured =
    sizes.records < records ? ` (measured on the first ${counted(sizes.records, "record")})` : "";
  return [
    `Bytes a record    plain  gzipped${measured}`,
    row("JSON Lines", sizes.json),
    `${row("PAC", sizes.pac)}  with the Definition's ${counted(sizes.definitionBytes, "byte")}`,
  ];
}
