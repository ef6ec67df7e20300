import type { Definition } from "@pilpack/core";
import type { Survey } from "@pilpack/core/infer";
import type { Note } from "../../errors.js";
import { FastPath } from "../../fast/read/fast-path.js";
import type { ByteSource } from "../../file/chunks.js";
import type { InputFile } from "../../file/input.js";
import type { TextFormat } from "../../file/name.js";
import type { Job } from "../../job.js";
import type { FileOptions, SurveyOptions } from "../../options.js";
import { ofOneDefinition, type OpenPac, type Part, type Rows } from "../../rows.js";
import { SIZES } from "../../workers/sizes.js";
import {
  type Format,
  type Input,
  type Packable,
  type Range,
  splitNames,
  type Writing,
} from "../format.js";
import { surveyJson } from "../json/survey.js";
import { jsonPrinter } from "../json/write.js";
import { checkChosen, namesIn, pathsFor } from "./fields.js";
import type { LargeText } from "./large.js";
import { openText } from "./open.js";
import { partPrinter, type PrinterFor, printRows } from "./pacs-to-text.js";
import type { Printer } from "./printer.js";
import { framesOf } from "./read-frames.js";
import type { Sample } from "./sample.js";
import { printerOf } from "./write.js";

/** JSON, JSON Lines, CSV and TSV. Which of them a file is shows once it has been decoded. */
export const TEXT: Format = {
  open,
  write,
  partWriter: async (writing) => partPrinter(await printersOf(writing)),
};

/** Shows a survey every record of a file of text. */
export async function surveyText(
  source: ByteSource,
  survey: Survey,
  options: SurveyOptions,
): Promise<Sample | undefined> {
  const fastPath = new FastPath();
  const { text, isTable } = await openText(source, options, fastPath);
  try {
    const surveyAll = isTable ? (await import("../table/survey.js")).surveyTable : surveyJson;
    return await surveyAll(text, survey, options, fastPath);
  } finally {
    await text.return();
  }
}

function open(file: InputFile, job: Job): Input {
  const { from: format, codegen, ...settings } = job.options;
  const said = new Set<string>();
  // A file is read twice, and most notes come up each time.
  const onNote = (note: Note): void => {
    if (said.size < said.add(note.message).size) job.note(note);
  };
  const options: FileOptions = { ...settings, format, fileName: file.name, onNote };
  const chunks = (): ByteSource => job.unlessStopped(file.chunks({ lent: true }));
  let large: Promise<LargeText | undefined> | undefined;
  const asLarge = async (): Promise<LargeText | undefined> => {
    if (file.isStream || file.likelyContentSize < SIZES.large) return undefined;
    return (large ??= import("./large.js").then(({ LargeText }) => LargeText.of(file, options)));
  };
  return {
    stored: () => Promise.resolve([]),
    survey: (survey, sampleSize) =>
      surveyText(chunks(), survey, { ...options, sampleSize, codegen }),
    async sampler() {
      const text = await asLarge();
      if (!text) return undefined;
      await job.workersFor(text.weight);
      return async (survey, wanted) => {
        const taken: Range[] = [];
        survey.isSample = true;
        await surveyText(job.unlessStopped(text.sample(wanted, taken)), survey, {
          ...{ ...options, sampleSize: 1, codegen },
          // The other notes come when the whole file is read, with its own counts.
          onNote: (note) => note.code === "kept-as-text" && onNote(note),
          lineInFile: (line) => text.lineOf(line, taken),
        });
      };
    },
    async *read(target): AsyncGenerator<Packable, void> {
      const reading = { ...options, isAsWritten: target.isInferred, guessed: target.guessed };
      const text = await asLarge();
      if (text) {
        const workers = await job.workersFor(text.weight);
        const { packLargeText } = await import("../../workers/pack.js");
        return yield* packLargeText(text, target, reading, job, workers);
      }
      const onCount = (count: number): void => void (job.records += count);
      for await (const bytes of framesOf(target.definition, chunks(), reading, onCount))
        yield { bytes };
    },
  };
}

async function* write(
  rows: AsyncIterable<Rows | Part>,
  writing: Writing,
): AsyncGenerator<Uint8Array, void> {
  const printerFor = await printersOf(writing);
  yield* printRows(isOneTableIn(writing) ? ofOneDefinition(rows) : rows, printerFor);
  if (!printerFor() && writing.to === "json") yield new TextEncoder().encode("[\n]\n");
}

function isOneTableIn({ definition, to }: Writing): boolean {
  return definition !== undefined || to === "csv" || to === "tsv";
}

async function printersOf(writing: Writing): Promise<PrinterFor> {
  const { definition: given, job } = writing;
  const format = writing.to as TextFormat;
  const options = { format, verbatim: job.options.verbatim, onNote: job.note };
  const isOneTable = isOneTableIn(writing);
  const hasKey = (definition: Definition, name: string): boolean =>
    pathsFor(definition, name).length > 0;

  // With JSON each version is printed as itself, with those of the chosen keys that it has.
  const versions = !isOneTable && job.options.fields ? await writing.versions() : [];
  let keys: string[] | undefined;
  function printerFor(definition: Definition): Printer {
    if (job.options.fields && !keys) {
      const all = [definition, ...versions];
      keys = splitNames(job.options.fields, all.flatMap(namesIn));
      const unknown = keys.filter((key) => !all.some((version) => hasKey(version, key)));
      if (unknown.length > 0 || keys.length === 0) checkChosen(all.at(-1)!, unknown);
    }
    const fields = keys?.filter((key) => hasKey(definition, key));
    if (fields?.length === 0) return jsonPrinter(definition, [], format === "json");
    return printerOf(definition, { ...options, fields });
  }

  let last = given && { definition: given as OpenPac["definition"], printer: printerFor(given) };
  return (pac) => {
    if (pac && !(last && (isOneTable || last.definition === pac.definition)))
      last = { definition: pac.definition, printer: printerFor(pac.definition as Definition) };
    return last?.printer;
  };
}
