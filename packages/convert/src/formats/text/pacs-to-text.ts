import type { StreamOf } from "@pilpack/core";
import { itemsOf } from "@pilpack/core/scan";
import { utf8 } from "../../fast/bytes.js";
import { FramePrinter } from "../../fast/write/printer.js";
import type { AnyDefinition, WriteOptions } from "../../options.js";
import { type OpenPac, type Part, recordsIn, type Rows } from "../../rows.js";
import type { PartWriter } from "../format.js";
import type { Printer } from "./printer.js";
import { piecesOf, printerOf } from "./write.js";

/**
 * The records of PACs as pieces of UTF-8, each of whole rows. It gives what `writeRecords` gives,
 * several times as fast, as it builds no ordinary record. Read the PACs as `definition`, with `exact`.
 */
export function pacsToText(
  definition: AnyDefinition,
  pacs: StreamOf<OpenPac>,
  options?: WriteOptions,
): AsyncGenerator<Uint8Array, void> {
  const printer = printerOf(definition, options);
  return printRows(whole(pacs), () => printer);
}

/** All the rows of some PACs. */
export async function* whole(pacs: StreamOf<OpenPac>): AsyncGenerator<Rows, void> {
  for await (const pac of itemsOf(pacs)) yield { pac, from: 0, to: pac.count };
}

/** With no PAC, it may give a printer for the text that opens and ends a file. */
export type PrinterFor = (pac?: OpenPac) => Printer | undefined;

/** A worker holds at most this much text. */
const LONGEST_PART = 2 ** 26;

/** Prints rows, each with the printer for its PAC. All must be of one format. */
export async function* printRows(
  selected: AsyncIterable<Rows | Part>,
  printerFor: PrinterFor,
): AsyncGenerator<Uint8Array, void> {
  const rowPrinter = new RowPrinter(printerFor);
  let isFirst = true;
  for await (const rows of selected) {
    for (const text of "pac" in rows
      ? rowPrinter.textOf(rows)
      : rowPrinter.take(rows as Part<TableFacts>)) {
      const { opening, separator } = rowPrinter.printer!;
      if (isFirst && opening) yield utf8.encode(opening);
      yield isFirst ? text.subarray(separator.length) : text;
      isFirst = false;
    }
  }
  const printer = rowPrinter.printer ?? printerFor();
  if (printer) yield utf8.encode((isFirst ? printer.opening : "") + printer.end());
}

/** What the notes on a table need to know of a part: how many apostrophes it has added, and its losses. */
interface TableFacts {
  readonly apostrophes: number;
  readonly marks: Uint8Array | undefined;
}

/** The same for the middle of a file. */
export function partPrinter(printerFor: PrinterFor): PartWriter {
  const rowPrinter = new RowPrinter(printerFor);
  const added = (): number => rowPrinter.printer?.guard?.added ?? 0;
  return async (selected) => {
    const chunks = [];
    const before = added();
    let length = 0;
    for await (const rows of selected) {
      for (const text of rowPrinter.textOf(rows)) {
        if ((length += text.length) > LONGEST_PART) return undefined;
        chunks.push(text);
      }
    }
    const marks = rowPrinter.printer?.losses?.marks;
    return { chunks, facts: { apostrophes: added() - before, marks } satisfies TableFacts };
  };
}

class RowPrinter {
  /** That of the latest rows. */
  printer: Printer | undefined;
  #frames: FramePrinter | undefined;
  readonly #printerFor: PrinterFor;

  constructor(printerFor: PrinterFor) {
    this.#printerFor = printerFor;
  }

  *textOf(rows: Rows): Generator<Uint8Array, void> {
    const printer = this.#printerFor(rows.pac)!;
    if (printer !== this.printer) [this.printer, this.#frames] = [printer, undefined];
    if (rows.from === rows.to && rows.pac.count > 0) return;
    const { columns } = printer;
    const areFields = columns.length > 0 && columns.every(({ field }) => field !== "");
    const members =
      areFields && rows.from === 0 && rows.to === rows.pac.count && rows.pac.members();
    if (members && (yield* (this.#frames ??= new FramePrinter(printer, members)).rows(members)))
      return;
    for (const batch of recordsIn(rows)) {
      for (const piece of piecesOf(batch)) yield utf8.encode(printer.records(piece));
    }
  }

  take({ chunks, facts }: Part<TableFacts>): Uint8Array[] {
    const { guard, losses } = this.printer!;
    if (guard) guard.added += facts.apostrophes;
    losses?.add(facts.marks!);
    return chunks;
  }
}
