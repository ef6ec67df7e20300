import { type Choice, ConvertError } from "../../errors.js";
import type { Settings } from "../../settings.js";
import { counted, listed, quoted } from "../../wording.js";
import { NO_DELIMITER } from "./dialect.js";
import { extentOf, isSparse } from "./header.js";
import { findAmbiguity } from "./numbers.js";
import { type Head, isComment, type Reading, readingsOf } from "./readings.js";
import type { Row } from "./rows.js";

/** How well a reading accounts for the top of the file. */
const [DOUBTFUL, LIKELY, CLEAR] = [0, 1, 2];

/**
 * Finds how a table is written and where it starts. A reading is taken only if no other fits as
 * well. Undefined means that there are no rows. `usual` is the delimiter that the file's name suggests.
 */
export function findLayout(head: Head, usual?: string): Reading | undefined {
  const readings = readingsOf(head);
  const ranked = readings
    .filter((reading) => isPlausible(reading, readings, head))
    .map((reading) => ({ reading, merits: meritsOf(reading, head, usual) }))
    .sort((a, b) => compareMerits(b.merits, a.merits));
  const [best, next] = ranked;
  if (!best) return undefined;

  const { reading } = best;
  if (splitsLoneColumn(reading, head, usual)) return findLayout({ ...head, delimiter: "\t" });
  if (next && fits(reading) && compareMerits(best.merits, next.merits) === 0) {
    throw twoReadings([reading, next.reading], head);
  }
  if (head.countNames(reading.first) > 0) return reading;
  const fromTop = ranked.find((other) => other.reading.above.length === 0)?.reading;
  // Lines are skipped only for a reason, even if the table does not fit under them.
  if (reading.above.length > 0 && standingOf(reading, head) !== CLEAR && fromTop) {
    throw twoReadings([fromTop, reading], head);
  }
  if (isHeaderInDoubt(reading, head)) throw noHeader(reading);
  return reading;
}

/** Leaves out the readings that skip lines for the sake of a row that is no better than they are. */
function isPlausible(reading: Reading, all: Reading[], head: Head): boolean {
  const { above, below, misfits, first, dialect } = reading;
  if (above.length === 0 || head.countNames(first) > 0) return true;
  const fitting = below.length - misfits.length;
  if (standingOf(reading, head) === CLEAR) return fitting > 0;
  const isTopAHeader = all.some(
    (other) =>
      other.dialect === dialect && other.above.length === 0 && other.first.cells.length > 1,
  );
  const isData = isHeaderInDoubt(reading, head) && (isTopAHeader || first.cells.length === 1);
  return fitting >= above.filter((row) => !isComment(row)).length && fitting > 0 && !isData;
}

/** Whether a reading cuts up what the file's name, or its decimal mark, says is one column. */
function splitsLoneColumn(reading: Reading, head: Head, usual: string | undefined): boolean {
  const { first, above, below, dialect } = reading;
  const isSplit = head.delimiter === undefined && dialect.delimiter !== NO_DELIMITER;
  if (!isSplit || head.text.includes("\t") || head.countNames(first) > 0) return false;
  const cutsNumbers = (rows: Row[]): boolean =>
    rows.length > 0 && rows.every(({ text }) => findAmbiguity(text));
  const split = below.filter(({ cells }) => cells.length > 1);
  if (cutsNumbers([first, ...split])) return usual !== undefined || head.decimal === "comma";
  const skipsLines = above.length > 0 && standingOf(reading, head) !== CLEAR;
  return usual !== undefined && (skipsLines || cutsNumbers(split));
}

function isHeaderInDoubt({ likeness }: Reading, { header, headerLine }: Head): boolean {
  return likeness === "data" && header === undefined && headerLine === undefined;
}

/** Whether most rows fit. Those that do not are refused one by one, when they are read. */
function fits({ first, below, misfits }: Reading): boolean {
  return !first.fault && misfits.length <= below.length / 2;
}

function standingOf(reading: Reading, head: Head): number {
  const { first, above, below, likeness, isSetApart } = reading;
  if (above.length > 0) {
    return likeness === "header" || (isSetApart && !isHeaderInDoubt(reading, head))
      ? CLEAR
      : DOUBTFUL;
  }
  // Any text at all fits one column, or a comment, or a title that a spreadsheet has padded.
  if (first.cells.length === 1 || isComment(first)) return DOUBTFUL;
  const extent = extentOf(first);
  const wider = below.filter((row) => extentOf(row) > extent);
  const spans = wider.length <= below.length / 2 && !isSparse(first);
  if (spans || head.header === false) return CLEAR;
  return first.cells.filter((cell) => cell.trim() !== "").length > 1 ? LIKELY : DOUBTFUL;
}

/** What speaks for a reading, the weightiest first. */
function meritsOf(reading: Reading, head: Head, usual: string | undefined): number[] {
  const { first, above, misfits, dialect } = reading;
  const standing = standingOf(reading, head);
  const cutsQuotes = first.cells.some((cell, at) => cell.includes('"') && !first.isQuoted(at));
  const names = head.countNames(first);
  return [
    names,
    Number(fits(reading)),
    standing,
    ...(standing === CLEAR || names > 0
      ? [-misfits.length - Number(cutsQuotes), -above.length, Number(dialect.delimiter === usual)]
      : []),
  ];
}

function compareMerits(a: number[], b: number[]): number {
  return a.map((merit, index) => merit - b[index]!).find((difference) => difference !== 0) ?? 0;
}

function twoReadings(readings: [Reading, Reading], head: Head): ConvertError {
  const [a, b] = readings.sort((one, other) => one.first.line - other.first.line);
  const choices = readings.map((reading): Choice => {
    const { first, dialect } = reading;
    const options: Settings = {};
    if (a.first.line !== b.first.line) options.headerLine = first.line;
    else options.delimiter = dialect.delimiter;
    if (a.first.line !== b.first.line && isHeaderInDoubt(reading, head)) options.header = false;
    return { options, outcome: describe(reading, options.header ?? head.header ?? true) };
  });
  const detail = "the table can be read in two ways";
  return new ConvertError("ambiguous", detail, { line: a.first.line, choices });
}

function describe({ first, above, misfits, dialect }: Reading, hasHeader: boolean): string {
  const names = first.cells.map((cell) => cell.trim());
  const mark = dialect.delimiter === NO_DELIMITER ? "" : ` split at ${quoted(dialect.delimiter)}`;
  const skips = above.length > 0 ? `skips ${quoted(above[0]!.text)} and ` : "";
  const columns = `${counted(names.length, "column")}${mark}`;
  const [misfit] = misfits;
  const fault = misfit
    ? `, but line ${misfit.line} has ${counted(misfit.cells.length, "cell")}`
    : "";
  return `${skips}reads ${columns}, ${hasHeader ? "named" : "starting with"} ${listed(names, 4)}${fault}`;
}

function noHeader({ first }: Reading): ConvertError {
  const detail = `${quoted(first.text)} looks like a record, not like a header`;
  return new ConvertError("ambiguous", detail, {
    line: first.line,
    choices: [
      { options: { header: false }, outcome: "reads it as the first record" },
      { options: { headerLine: first.line }, outcome: "takes the names from it" },
    ],
  });
}
