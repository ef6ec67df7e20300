import { ConvertError } from "../../errors.js";
import type { FileOptions } from "../../options.js";
import { counted, quoted } from "../../wording.js";
import { alwaysNeedsQuotes, type Dialect, hasDelimiter } from "./dialect.js";
import { type Row, RowReader } from "./rows.js";

/** This much text, from the first quote on, shows what the quotes mean. */
const SAMPLE_LENGTH = 2 ** 16;

/** Where a table starts, and how many cells its first row has. */
interface Start {
  line: number;
  width: number;
}

/**
 * Reads the rows of a TSV file, in which `"` is as often text as it is quoting. Up to the first
 * quote that makes no difference, so it is judged there, however far into the file that is.
 */
export async function* readTsvRows(
  text: AsyncIterable<string>,
  dialect: Dialect,
  start: Start,
  { onNote }: FileOptions,
  onReader: (reader: RowReader | undefined) => void,
): AsyncGenerator<Row[], void> {
  let reader = new RowReader({ ...dialect, areQuotesUnsure: true }, start.line);
  onReader(reader);
  let isSettled = false;
  let held = "";

  function settle(isWhole: boolean): Row[] {
    const { line, pending } = reader;
    const sample = (quotes: boolean): Row[] => {
      const trial = new RowReader({ ...dialect, quotes }, line);
      return [...trial.push(pending + held), ...(isWhole ? trial.end() : trial.flush())];
    };
    const quotes = areQuoting(sample(true), sample(false), start);
    if (quotes) {
      onNote?.({
        code: "quotes",
        message: `Took the quotes from line ${line} on as quoting cells.`,
        choices: [{ options: { quotes: false }, outcome: "keeps them as text" }],
      });
    }
    reader = new RowReader({ ...dialect, quotes }, line);
    onReader(reader);
    return reader.push(pending + held);
  }

  for await (const chunk of text) {
    const quoteAt = isSettled ? -1 : held === "" ? chunk.indexOf('"') : 0;
    if (quoteAt < 0) {
      yield reader.push(chunk);
      continue;
    }
    yield [...reader.push(chunk.slice(0, quoteAt)), ...reader.flush()];
    onReader(undefined);
    held += chunk.slice(quoteAt);
    isSettled = held.length >= SAMPLE_LENGTH;
    if (isSettled) yield settle(false);
  }
  if (!isSettled && held !== "") yield settle(true);
  yield reader.end();
}

/** Judges the same text read in both ways. */
function areQuoting(withQuoting: Row[], asText: Row[], start: Start): boolean {
  const lines = asText.filter(({ text }) => text.includes('"'));
  const [first] = lines;
  if (!first || lines.some(({ cells }) => cells.length !== start.width)) return true;

  const sound = withQuoting.filter(({ fault }) => !fault);
  if (sound.some((row) => isQuotedByRule(row, start))) return true;
  if (sound.length < withQuoting.length) return false;
  const someCell = (test: (cell: string, isQuoted: boolean) => boolean): boolean =>
    sound.some((row) => row.cells.some((cell, index) => test(cell, row.isQuoted(index))));
  // A program that quotes leaves no bare quote, and has a reason. Two stray quotes can enclose a
  // line end, so that is none.
  const hasBareQuote = someCell((cell, isQuoted) => !isQuoted && cell.includes('"'));
  const hasReason = someCell(
    (cell, isQuoted) =>
      isQuoted && !/[\r\n]/.test(cell) && (alwaysNeedsQuotes(cell) || hasDelimiter(cell)),
  );
  if (hasReason !== hasBareQuote) return hasReason;

  const cell = first.cells.find((text) => text.includes('"'))!;
  const rows = (found: Row[]): string => counted(found.length, "row");
  const detail = `the quote in ${quoted(cell)} could be text, or could quote the cell`;
  throw new ConvertError("ambiguous", detail, {
    line: first.line,
    choices: [
      {
        options: { quotes: false },
        outcome: `keeps quotes as text, and finds ${rows(asText)} here`,
      },
      { options: { quotes: true }, outcome: `takes them off, and finds ${rows(withQuoting)}` },
    ],
  });
}

/** Whether a row has a quoted name, or several cells that are all quoted, as no accident has. */
function isQuotedByRule(row: Row, start: Start): boolean {
  const quotedCells = row.cells.filter((_, index) => row.isQuoted(index)).length;
  if (row.line === start.line) return quotedCells > 0;
  return quotedCells > 1 && row.cells.every((cell, index) => cell === "" || row.isQuoted(index));
}
