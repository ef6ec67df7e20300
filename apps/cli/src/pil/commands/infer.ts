import type { Note } from "@pilpack/convert";
import { escapeLine } from "@pilpack/core/escape";
import { definitionText, type Proposal } from "@pilpack/core/infer";
import { note } from "../../terminal/print.js";
import { blaming, printNote } from "../faults.js";
import { documentOf, inferFromColumns } from "../infer/columns.js";
import { inferFrom } from "../infer/files.js";
import { measureSizes, type Sizes } from "../infer/sizes.js";
import { columnFormatOf } from "../input/columns.js";
import { readDefinition } from "../input/definition.js";
import { Files } from "../input/files.js";
import type { ReadFlags } from "../input/records.js";
import { Source } from "../input/source.js";
import { Destination } from "../output/destination.js";
import { aligned, counted } from "../wording.js";

/** `pil infer`: a Definition on stdout, and the reasons for it on stderr. */
export async function infer(
  paths: string[],
  options: ReadFlags & { output?: string; name?: string; float32?: boolean; extend?: string },
): Promise<void> {
  const input = new Files(paths.map((path) => new Source(path)));
  const old = options.extend === undefined ? undefined : new Source(options.extend);
  const destination = new Destination(options.output, "text", [
    ...input.all,
    ...(old ? [old] : []),
  ]);
  const first = input.all[0]!;
  const extend = old && (await readDefinition(old));
  if (await blaming(first.name, () => columnFormatOf(first))) {
    const document = documentOf(await inferFromColumns(input, options, extend));
    return destination.write([definitionText(document)]);
  }
  const { name, float32 } = options;
  // Notes come last, where the list of fields does not push them off the screen.
  const notes: Note[] = [];
  const onNote = (one: Note): unknown => notes.push(one);
  const inference = await inferFrom(input, options, { name, float32, extend, onNote }).catch(
    (error: unknown) => {
      notes.forEach(printNote);
      throw error;
    },
  );
  if (extend?.version === inference.definition.version)
    note("Nothing needs to change, so the version stays.");

  await blaming(input.name, async () => {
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
