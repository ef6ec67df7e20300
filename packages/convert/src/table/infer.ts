import { type Cell, Survey } from "@pilpack/core/infer";
import { jsonColumns } from "@pilpack/core/json";
import type { Shortcut } from "../generated/read/shortcut.js";
import { Surveyor } from "../generated/survey/surveyor.js";
import type { InferOptions } from "../options.js";
import { type Findings, noRecords, Sampler } from "../survey.js";
import { blankObject, columnsOf } from "./columns.js";
import { FormulaGuard } from "./formula.js";
import { ColumnGuesser } from "./guess.js";
import { doubtsPoints, OMIT_LEADING_ZERO } from "./numbers.js";
import { rowConverter } from "./read.js";
import type { Row } from "./rows.js";
import { readingOf } from "./slots.js";
import { openTable } from "./table.js";

/** Surveys every row of a table. */
export async function surveyTable(
  text: AsyncGenerator<string, void>,
  options: InferOptions,
  shortcut: Shortcut,
): Promise<Findings> {
  try {
    return await surveyRows(text, options, shortcut);
  } finally {
    await text.return();
  }
}

async function surveyRows(
  text: AsyncIterable<string>,
  options: InferOptions,
  shortcut: Shortcut,
): Promise<Findings> {
  const { decimal, verbatim, name, float32, extend, onNote } = options;
  const sampler = new Sampler<Row>(options.sampleSize);
  const table = await openTable(sampler.measure(text), options);
  if (!table) throw noRecords();

  const guard = new FormulaGuard(options);
  const columns = columnsOf(table, guard, options);
  const keys = columns.map(({ key }) => key);
  const cells = table.sample.flatMap((row) => row.cells);
  const style = { decimal, doubtsPoints: doubtsPoints(cells, table.delimiter) };
  const guessers = keys.map((field, index) => new ColumnGuesser(style, index + 1, field));
  const blank = blankObject(keys);
  const survey = new Survey(keys);
  const surveyor = new Surveyor(shortcut, survey, () => sampler.isSampling);
  surveyor.followTable(table, guessers, guard);
  await sampler.survey(
    survey,
    table.read((row) => row),
    ({ cells, line }) => {
      const record: Record<string, Cell | null> = { ...blank };
      for (let index = 0; index < keys.length; index++) {
        record[keys[index]!] = guessers[index]!.guess(guard.remove(cells[index] ?? ""), line);
      }
      return record;
    },
  );
  surveyor.finish();
  guard.report();
  for (const note of guessers.flatMap((guesser) => guesser.note() ?? [])) onNote?.(note);

  // Delimiters at the end of every line make no columns.
  const used = Math.max(
    1,
    columns.findLastIndex(({ isNamed }, at) => isNamed || guessers[at]!.hasText) + 1,
  );
  const unused = new Set(keys.slice(used));
  const isUsed = (field: { name: string }): boolean => !unused.has(field.name);
  const { document, choices, records } = survey.propose({ name, float32, extend });
  const bare = new Set(keys.filter((_, index) => guessers[index]!.omitsLeadingZero));
  const fields = document.fields.filter(isUsed).map((field) => {
    const isBare = field.type.startsWith("F") && bare.has(field.json_key ?? field.name);
    return isBare ? { ...field, [OMIT_LEADING_ZERO]: true } : field;
  });
  return {
    proposal: {
      document: { ...document, fields },
      choices: choices.filter(isUsed),
      records,
    },
    sampleUnder(definition) {
      const uncounted = new FormulaGuard({ verbatim });
      const convert = rowConverter(
        readingOf(jsonColumns(definition), table, columns, uncounted, decimal),
      );
      return { items: sampler.sample.items.map(convert), lines: sampler.sample.lines };
    },
  };
}
