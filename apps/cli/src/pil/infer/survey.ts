import { Survey, type SurveyedRecord } from "@pilpack/core/infer";
import { ColumnGuesser } from "../csv/guess.js";
import { blankRow, columnKey, openTable, placeOfCell, type Table } from "../csv/table.js";
import { faultOnLine } from "../faults.js";
import { type Batch, stop } from "../input/batch.js";
import { openText, readJson, type ReadOptions } from "../input/objects.js";
import type { Source } from "../input/source.js";

/** Sizes are measured on this much of the input's start, since a pipe can be read only once. */
const SAMPLE_BYTES = 4 * 2 ** 20;
const SAMPLE_RECORDS = 50_000;

/** What a pass over a whole file has found. */
export interface Findings {
  survey: Survey;
  sample: Batch<SurveyedRecord>;
  /** The cells that kept a column from being numeric, where that may not have been meant. */
  doubts: string[];
}

/** Surveys every record of a file. */
export async function surveyFile(source: Source, options: ReadOptions): Promise<Findings> {
  const { text, table: tableOptions } = await openText(source, options);
  if (!tableOptions) return { ...(await surveyBatches(source, readJson(text))), doubts: [] };
  const table = await openTable(text, tableOptions);
  return table
    ? surveyTable(source, table, options)
    : { ...(await surveyBatches(source, [])), doubts: [] };
}

async function surveyTable(
  source: Source,
  table: Table,
  { decimal }: ReadOptions,
): Promise<Findings> {
  const keys = table.names.map(columnKey);
  const blank = blankRow(keys, table);
  const style = { decimal, doubtsPoints: table.doubtsPoints };
  const guessers = keys.map(() => new ColumnGuesser(style));
  const rows = table.read((cells, line) => {
    const row: Record<string, SurveyedRecord[string]> = { ...blank };
    keys.forEach((key, index) => (row[key] = guessers[index]!.guess(cells[index]!, line)));
    return row;
  }, stop);

  const findings = await surveyBatches(source, rows, keys);
  const doubts = guessers.flatMap(({ doubt }, index) =>
    doubt ? `Kept as text: ${placeOfCell(doubt.line, index, keys[index]!)}: ${doubt.cause}` : [],
  );
  return { ...findings, doubts };
}

async function surveyBatches(
  source: Source,
  batches: AsyncIterable<Batch<SurveyedRecord>> | [],
  keys?: string[],
): Promise<Omit<Findings, "doubts">> {
  const survey = new Survey(keys);
  const sample: Batch<SurveyedRecord> = { items: [], lines: [] };
  let isSampling = true;
  for await (const { items, lines } of batches) {
    items.forEach((item, index) => {
      try {
        survey.add(item);
      } catch (error) {
        throw faultOnLine(error, lines[index]);
      }
      if (!isSampling || sample.items.length === SAMPLE_RECORDS) return;
      sample.items.push(item);
      sample.lines.push(lines[index]!);
    });
    isSampling = source.bytesRead < SAMPLE_BYTES;
  }
  return { survey, sample };
}
