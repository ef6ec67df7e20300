import type { Definition } from "@pilpack/core";
import { definitionText, type Proposal } from "@pilpack/core/infer";
import { checkOptions } from "@pilpack/core/scan";
import type { ByteSource } from "../file/chunks.js";
import type { FileSource } from "../file/input.js";
import { parseFileName } from "../file/name.js";
import type { Stored } from "../formats/format.js";
import { openInputs } from "../formats/formats.js";
import { PacInput } from "../formats/pac/input.js";
import { surveyText } from "../formats/text/format.js";
import { type Records, recordsOf } from "../formats/text/records.js";
import { Job, READING_RULES, type ReadingOptions } from "../job.js";
import { type AnyDefinition, INFER_RULES, type InferOptions, isDefinition } from "../options.js";
import { keptIn } from "./append.js";
import { chooseDefinition, type Chosen, type Surveyed } from "./choose.js";

/** A Definition that holds every record of some files, and the reasons for it. */
export interface Inference extends Proposal {
  definition: Definition;
  /** The Definition as JSON, for people to keep and edit. */
  text: string;
  /** The first `sampleSize` records of the first file of text, or those of its first 4 MiB, as one batch. */
  sample: Records;
}

/** Options of `inferFiles`. */
export interface InferFilesOptions extends ReadingOptions {
  /** Propose the smallest successor of this Definition, or of those in this file of PACs. Default: none. */
  extend?: AnyDefinition | FileSource | undefined;
}

/** Reads a whole JSON, JSON Lines, CSV or TSV file in bounded memory, and proposes a Definition. */
export async function inferDefinition(
  source: ByteSource,
  given?: InferOptions,
): Promise<Inference> {
  const options = checkOptions(given, INFER_RULES);
  const { extend, float32, flat, sampleSize, onNote } = options;
  const name = options.name ?? (parseFileName(options.fileName ?? "").stem || undefined);
  const job = new Job<ReadingOptions>({ name: extend ? undefined : name, float32, flat, onNote });
  const input: Surveyed[1] = {
    stored: () => Promise.resolve([]),
    survey: (survey) => surveyText(source, survey, options),
  };
  return inferenceOf(
    await chooseDefinition(job, [[undefined, input]], keptUnder(extend), sampleSize),
  );
}

/** The Definition that `packFiles` would choose for some files of any formats. */
export async function inferFiles(
  files: readonly FileSource[],
  given?: InferFilesOptions,
): Promise<Inference> {
  const { extend, ...options } = checkOptions(given, { ...READING_RULES, extend: "any" });
  const job = new Job(options);
  return job.run(files, async () => {
    const isFile = extend !== undefined && !isDefinition(extend);
    const kept = isFile
      ? await keptIn(new PacInput((job.current = job.open(extend as FileSource)), job))
      : keptUnder(extend as AnyDefinition | undefined);
    // Beside other records, the values of stored ones may have to be looked at.
    const inputs = await openInputs(
      job,
      (input) => !input.survey && job.files.length + kept.length > 1,
    );
    return inferenceOf(await chooseDefinition(job, inputs, kept));
  });
}

function keptUnder(definition: AnyDefinition | undefined): Stored[] {
  return definition ? [{ definition: definition as Definition, fate: "kept" }] : [];
}

function inferenceOf(chosen: Chosen): Inference {
  const { definition, choices, records, sample } = chosen;
  return {
    ...{ definition, choices, records },
    get document() {
      return chosen.document;
    },
    get text() {
      return definitionText(chosen.document);
    },
    sample: recordsOf(definition, sample ? [sample(definition)] : [], {}),
  };
}
