import type { Definition } from "@pilpack/core";
import { definitionText, type Proposal } from "@pilpack/core/infer";
import { definitionFromJson } from "@pilpack/core/json";
import { checkOptions } from "@pilpack/core/scan";
import type { ByteSource } from "./file/chunks.js";
import { parseFileName } from "./file/name.js";
import { openText } from "./file/records.js";
import { Shortcut } from "./generated/read/shortcut.js";
import { surveyJson } from "./json/infer.js";
import { INFER_RULES, type InferOptions } from "./options.js";
import { type Records, recordsOf } from "./records.js";

/** A Definition that holds every record of a file, and the reasons for it. */
export interface Inference extends Proposal {
  definition: Definition;
  /** The Definition as JSON, for people to keep and edit. */
  text: string;
  /** The file's first `sampleSize` records, or those of its first 4 MiB, as one batch. */
  sample: Records;
}

/** Reads a whole JSON, JSON Lines, CSV or TSV file in bounded memory, and proposes a Definition. */
export async function inferDefinition(
  source: ByteSource,
  given?: InferOptions,
): Promise<Inference> {
  const options = checkOptions(given, INFER_RULES);
  const name = options.name ?? (parseFileName(options.fileName ?? "").stem || undefined);
  const shortcut = new Shortcut();
  const opened = await openText(source, options, shortcut);
  const survey = opened.isTable ? (await import("./table/infer.js")).surveyTable : surveyJson;
  const { proposal, sampleUnder } = await survey(opened.text, { ...options, name }, shortcut);
  const text = definitionText(proposal.document);
  const definition = definitionFromJson(text);
  const sample = recordsOf(definition, [sampleUnder(definition)], {});
  return { ...proposal, definition, text, sample };
}
