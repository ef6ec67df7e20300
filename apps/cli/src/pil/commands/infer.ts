import { parse } from "node:path";
import { definitionText, type Proposal } from "@pilpack/core/infer";
import { definitionFromJson } from "@pilpack/core/json";
import { escapeLine } from "../../terminal/escape.js";
import { note } from "../../terminal/print.js";
import { blaming } from "../faults.js";
import { measureSizes, type Sizes } from "../infer/sizes.js";
import { surveyFile } from "../infer/survey.js";
import type { ReadOptions } from "../input/objects.js";
import { Source } from "../input/source.js";
import { Destination } from "../output/destination.js";
import { withProgress } from "../output/progress.js";
import { aligned, counted } from "../wording.js";

/** `pil infer`: a Definition on stdout, and the reasons for it on stderr. */
export async function infer(
  inputPath: string | undefined,
  options: ReadOptions & { output?: string; name?: string },
): Promise<void> {
  const input = new Source(inputPath);
  const destination = new Destination(options.output, "text", [input]);
  const name = options.name ?? (input.isStdin ? undefined : parse(input.name).name);

  await blaming(input.name, async () => {
    const { survey, sample, doubts } = await withProgress(input, () => surveyFile(input, options));
    const proposal = survey.propose({ name });
    const text = definitionText(proposal.document);
    const sizes = measureSizes(definitionFromJson(text), sample, proposal.records);
    await destination.write([text]);

    const sections = [describeChoices(proposal), doubts, describeSizes(sizes, proposal.records)];
    const shown = sections.filter((lines) => lines.length > 0);
    note(shown.map((lines) => lines.map(escapeLine).join("\n")).join("\n\n"));
  });
}

function describeChoices({ choices, document, records }: Proposal): string[] {
  const rows = choices.map(({ name, type, reason }) => [`  ${escapeLine(name)}`, type, reason]);
  const lines = [
    `${counted(records, "record")}, ${counted(document.fields.length, "field")}:`,
    ...aligned(rows),
  ];
  const wrapper = records === 1 && choices.find(({ reason }) => reason === "arrays of objects");
  if (!wrapper) return lines;
  return [
    ...lines,
    `This is one record. If those under "${wrapper.name}" are meant, pass that array.`,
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
