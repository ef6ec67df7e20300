import { inferDefinition, type Note } from "@pilpack/convert";
import type { Proposal } from "@pilpack/core/infer";
import { escapeLine } from "../../terminal/escape.js";
import { note } from "../../terminal/print.js";
import { blaming, printNote } from "../faults.js";
import { measureSizes, type Sizes } from "../infer/sizes.js";
import { type ReadFlags, readOptions } from "../input/records.js";
import { Source } from "../input/source.js";
import { Destination } from "../output/destination.js";
import { withProgress } from "../output/progress.js";
import { aligned, counted } from "../wording.js";

/** `pil infer`: a Definition on stdout, and the reasons for it on stderr. */
export async function infer(
  inputPath: string | undefined,
  options: ReadFlags & { output?: string; name?: string; float32?: boolean },
): Promise<void> {
  const input = new Source(inputPath);
  const destination = new Destination(options.output, "text", [input]);
  const { name, float32 } = options;
  // Notes come last, where the list of fields does not push them off the screen.
  const notes: Note[] = [];
  const settings = {
    ...readOptions(input, options),
    name,
    float32,
    onNote: (one: Note) => notes.push(one),
  };

  await blaming(input.name, async () => {
    const inference = await withProgress(input, () => inferDefinition(input, settings));
    const sizes = await measureSizes(inference);
    await destination.write([inference.text]);

    const sections = [describeChoices(inference), describeSizes(sizes, inference.records)];
    const shown = sections.filter((lines) => lines.length > 0);
    note(shown.map((lines) => lines.map(escapeLine).join("\n")).join("\n\n"));
    if (notes.length > 0) note("");
  }).finally(() => notes.forEach(printNote));
}

function describeChoices({ choices, document, records }: Proposal): string[] {
  const rows = choices.map(({ name, type, reason }) => [`  ${escapeLine(name)}`, type, reason]);
  return [
    `${counted(records, "record")}, ${counted(document.fields.length, "field")}:`,
    ...aligned(rows),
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
