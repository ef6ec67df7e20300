import { ConvertError, inferDefinition, type Note, readRecords } from "@pilpack/convert";
import { type Definition, encodeStream, PilError } from "@pilpack/core";
import type { OnProgress } from "../../workers/progress.js";
import type { DefinitionReport, Mistake, RecordsSource } from "../contract.js";
import { type ColumnReader, columnReaderOf } from "./columns.js";
import { definitionWith, loadDefinition } from "../definitions.js";
import { Encoding } from "./encoding.js";
import { attempt } from "../faults.js";
import { checkSize, chunksOf, gathered } from "../files.js";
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

  const file = input.file ?? new Blob([input.text]);
  const fileName = input.file?.name ?? input.name;
  const reading = {
    ...options,
    // Text has been decoded already.
    ...(!input.file && { encoding: undefined }),
    fileName,
    onNote: (note: Note): void => {
      if (!outcome.notes.some(({ message }) => message === note.message)) outcome.notes.push(note);
    },
  };
  /** The number of the next record, and so of the one at fault. */
  let record = 0;

  async function* framesUnder(definition: Definition): AsyncGenerator<Uint8Array> {
    const chunks = chunksOf(file, (done) => onProgress("Encoding", done));
    const records = readRecords(definition, chunks, reading);
    for await (const batch of records) {
      const frames = attempt(() => definition.encodeAll(batch));
      if (frames instanceof PilError) throw records.locate(frames, (record += frames.record ?? 0));
      record += batch.length;
      yield frames;
    }
  }

  /** Arrow and Parquet have their types, so they need no pass to infer them. */
  async function encodeColumns(read: ColumnReader): Promise<void> {
    onProgress("Reading columns");
    const own = definitionWith(outcome.definition?.summary?.digest);
    if (outcome.definition && !own) return;
    const opened = await read(file, { definition: own, fileName, onNote: reading.onNote });
    outcome.definition ??= loadDefinition({ cbor: opened.definition.bytes });
    const definition = definitionWith(outcome.definition.summary?.digest)!;
    outcome.encoding = new Encoding(
      definition,
      await gathered(encodeStream(definition, opened.records)),
    );
  }

  async function encodeText(): Promise<void> {
    if (!outcome.definition) {
      const chunks = chunksOf(file, (done) => onProgress("Inferring a Definition", done));
      const name = fileName === undefined ? "my/records" : undefined;
      const { text, choices } = await inferDefinition(chunks, { ...reading, name });
      outcome.definition = loadDefinition({ json: text });
      outcome.reasons = choices.map(({ reason }) => reason);
    }
    const definition = definitionWith(outcome.definition.summary?.digest);
    if (definition)
      outcome.encoding = new Encoding(definition, await gathered(framesUnder(definition)));
  }

  try {
    checkSize(file.size);
    const read = input.file && (await columnReaderOf(input.file));
    await (read ? encodeColumns(read) : encodeText());
  } catch (error) {
    if (error instanceof PilError) outcome.mistake = { message: error.message, from: 0, to: 0 };
    else if (error instanceof ConvertError)
      outcome.mistake = locate(error, source, outcome.definition && record);
    else throw error;
  }
  return outcome;
}
