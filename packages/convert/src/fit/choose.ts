import { CborRef, define, type Definition } from "@pilpack/core";
import { keyOf } from "@pilpack/core/forms";
import { type InferredDocument, type KeyColumn, type Proposal, Survey } from "@pilpack/core/infer";
import { treeOf } from "@pilpack/core/nesting";
import { digestOf } from "@pilpack/pac";
import { ConvertError } from "../errors.js";
import type { InputFile } from "../file/input.js";
import { parseFileName } from "../file/name.js";
import type { Input, Stored } from "../formats/format.js";
import type { Sample } from "../formats/text/sample.js";
import type { Job, JobOptions, ReadingOptions } from "../job.js";
import { quoted } from "../wording.js";

/** A Definition that gives every value back as it was written, and the reasons for it. */
export interface Chosen extends Proposal {
  definition: Definition;
  /** The first records of the first file of text. */
  sample: Sample | undefined;
  /** The new fields that have had only nulls. */
  emptyFields: string[];
}

export const NO_RECORDS = "there are no records to infer a Definition from";

/** A file of a job, and what is to be surveyed in it. */
export type Surveyed = readonly [
  file: InputFile | undefined,
  input: Pick<Input, "stored" | "survey">,
];

/**
 * Surveys some files as one, and chooses their Definition. If some records are `kept`, that is the
 * newest of their Definitions, or its next version.
 */
export async function chooseDefinition(
  job: Job<JobOptions & Pick<ReadingOptions, "name" | "float32" | "flat">>,
  inputs: readonly Surveyed[],
  kept: readonly Stored[] = [],
  sampleSize?: number,
): Promise<Chosen> {
  const { name, float32, flat } = job.options;
  const storedIn: Stored[][] = [];
  for (const [file, input] of inputs) {
    job.current = file;
    storedIn.push(await input.stored());
  }
  const definitions = [...kept, ...storedIn.flat()].map(({ definition }) => definition);
  const [first] = definitions;
  const isAlone =
    first &&
    !(flat && treeOf(first)) &&
    definitions.every((other) => digestOf(other) === digestOf(first));
  if (isAlone && (name ?? first.name) === first.name && inputs.every(([, input]) => !input.survey))
    return unchanged(first, 0, undefined);

  const survey = new Survey(definitions, { float32, flat });
  let sample: Sample | undefined;
  for (const source of kept) survey.addStored(source);
  for (const [at, [file, input]] of inputs.entries()) {
    job.current = file;
    for (const source of storedIn[at]!) survey.addStored(source);
    const found = await input.survey?.(survey, sample ? 1 : sampleSize);
    sample ??= found;
  }
  if (!first && survey.records === 0 && survey.columns.size === 0)
    throw new ConvertError("file", NO_RECORDS);
  await survey.readStored();

  const fallback =
    storedIn[0]?.[0]?.definition.name ?? parseFileName(inputs[0]?.[0]?.name ?? "").stem;
  const proposal = survey.propose(name, fallback || undefined);
  for (const { name, doubt } of proposal.records > 0 ? proposal.choices : [])
    if (doubt) job.note({ code: "doubtful", message: `${quoted(name)} ${doubt}.`, choices: [] });
  const { newest } = survey;
  if (newest && proposal.choices.length === 0)
    return unchanged(newest as Definition, proposal.records, sample);
  const definition = definitionOf(job, proposal.document);
  const stored = new Set(definitions.flatMap(({ fields }) => fields.map(keyOf)));
  const empty = new Set(
    [...survey.columns].flatMap(([key, column]) => (column.isEmpty ? key : emptyIn(column))),
  );
  const emptyFields = definition.fields
    .filter((field) => empty.has(keyOf(field)) && !stored.has(keyOf(field)))
    .map(({ name }) => name);
  return { ...proposal, definition, sample, emptyFields };
}

/** The paths in a column's objects that have had only nulls. */
function emptyIn({ children }: KeyColumn): string[] {
  return [...children.values()].flatMap((child) => (child.isEmpty ? child.name : emptyIn(child)));
}

function unchanged(definition: Definition, records: number, sample: Sample | undefined): Chosen {
  return {
    definition,
    records,
    sample,
    choices: [],
    emptyFields: [],
    // Most jobs never ask, and a large dictionary is slow to decode.
    get document() {
      return documentOf(definition);
    },
  };
}

export function definitionOf({ options }: Job<JobOptions>, document: InferredDocument): Definition {
  return define(document, options.codegen === false ? { codegen: false } : {});
}

export function documentOf(definition: Definition): InferredDocument {
  return new CborRef(definition.bytes).value(Infinity) as unknown as InferredDocument;
}
