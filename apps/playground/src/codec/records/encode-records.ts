import { ConvertError, InputFile, type Note, packFiles } from "@pilpack/convert";
import { PilError } from "@pilpack/core";
import type { OnProgress } from "../../workers/progress.js";
import type { DefinitionReport, Mistake, RecordsSource } from "../contract.js";
import { definitionWith, loadDefinition, OPTIONS } from "../definitions.js";
import { Encoding } from "./encoding.js";
import { checkFile, Gatherer } from "../files.js";
import { locate } from "./locate.js";

/** How far some records got on their way to bytes. */
export interface Encoded {
  /** Undefined where one was to be inferred, and could not be. */
  definition?: DefinitionReport | undefined;
  /** Why each field of an inferred Definition has its type. */
  reasons?: readonly string[] | undefined;
  /** What was skipped, renamed or changed. */
  notes: Note[];
  mistake?: Mistake | undefined;
  encoding?: Encoding;
}

/** Encodes a file of records under a Definition or, with none, under one that is inferred from them. */
export async function encodeRecords(
  source: RecordsSource,
  onProgress: OnProgress,
): Promise<Encoded> {
  const { input, options } = source;
  const outcome: Encoded = {
    definition: source.definition && loadDefinition(source.definition),
    notes: [],
  };
  if (input.text?.trim() === "") return outcome;

  const named = definitionWith(outcome.definition?.summary?.digest);
  if (outcome.definition && !named) return outcome;

  const blob = input.file ?? new Blob([input.text]);
  const fileName = input.file?.name ?? input.name;
  const frames = new Gatherer();
  async function read(start: number, end: number): Promise<Uint8Array> {
    onProgress(
      named || frames.length > 0 ? "Encoding" : "Inferring a Definition",
      start / blob.size,
    );
    return new Uint8Array(await blob.slice(start, end).arrayBuffer());
  }
  try {
    await checkFile(blob);
    const { format, ...settings } = options;
    const { definition, choices } = await packFiles(
      [new InputFile({ size: blob.size, read }, fileName)],
      frames.add,
      {
        ...{ ...settings, ...OPTIONS, from: format, to: "frames", definition: named },
        // Text has been decoded already.
        ...(!input.file && { encoding: undefined }),
        name: (named ?? fileName) ? undefined : "my/records",
        onNote: (note) => outcome.notes.push(note),
      },
    );
    if (!named) {
      outcome.definition = loadDefinition({ cbor: definition.bytes });
      outcome.reasons = choices.map(({ reason }) => reason);
    }
    outcome.encoding = new Encoding(
      definitionWith(outcome.definition!.summary?.digest)!,
      await frames.bytes(),
    );
  } catch (error) {
    if (error instanceof PilError) outcome.mistake = { message: error.message, from: 0, to: 0 };
    else if (error instanceof ConvertError) outcome.mistake = locate(error, source);
    else throw error;
  }
  return outcome;
}
