import type { Survey } from "@pilpack/core/infer";
import { leafColumns } from "./leaves.js";
import type { FastPath } from "../../fast/read/fast-path.js";
import { Surveyor } from "../../fast/survey/surveyor.js";
import type { SurveyOptions } from "../../options.js";
import { type Sample, Sampler } from "../text/sample.js";
import { columnsOf } from "./columns.js";
import { FormulaGuard } from "./formula.js";
import { ColumnGuesser, styleInSurvey } from "./guess.js";
import { rowConverter } from "./read.js";
import type { Row } from "./rows.js";
import { readingOf } from "./slots.js";
import { openTable } from "./table.js";

/** Surveys every row of a table. */
export async function surveyTable(
  text: AsyncIterable<string>,
  survey: Survey,
  options: SurveyOptions,
  fastPath: FastPath,
): Promise<Sample | undefined> {
  const { decimal, verbatim, codegen, onNote } = options;
  const sampler = new Sampler<Row>(options.sampleSize);
  const table = await openTable(sampler.measure(text), options);
  if (!table) return undefined;

  const guard = new FormulaGuard(options);
  const columns = columnsOf(table, guard, options);
  const style = styleInSurvey(table, decimal);
  const known = new Set(survey.columns.keys());
  const guessers = columns.map(({ key }, index) => {
    const place = { column: index + 1, field: key };
    return new ColumnGuesser(survey.tableColumnOf(key), place, style, survey.expectsArrays(key));
  });
  const surveyor = new Surveyor(fastPath, survey, () => sampler.isSampling || codegen === false);
  surveyor.followTable(table, guessers, guard);
  await sampler.survey(
    table.read((row) => row),
    ({ cells, line }) => {
      guessers.forEach((guesser, index) => guesser.add(guard.remove(cells[index] ?? ""), line));
      survey.records++;
    },
  );
  surveyor.finish();
  guard.report();
  for (const guesser of guessers) {
    const note = await guesser.note(options.lineInFile);
    if (note) onNote?.(note);
  }

  // Delimiters at the end of every line make no columns.
  const used = columns.findLastIndex(({ isNamed }, at) => isNamed || guessers[at]!.hasText) + 1;
  for (const { key } of columns.slice(Math.max(used, 1))) if (!known.has(key)) survey.forget(key);

  return (definition) => {
    const uncounted = new FormulaGuard({ verbatim });
    const reading = readingOf(leafColumns(definition), table, columns, uncounted, {
      decimal,
      isAsWritten: true,
    });
    return {
      items: sampler.sample.items.map(rowConverter(reading)),
      lines: sampler.sample.lines,
      areRows: true,
    };
  };
}
