import type { StreamOf } from "@pilpack/core";
import { itemsOf } from "@pilpack/core/scan";
import { utf8 } from "../../fast/bytes.js";
import { FramePrinter } from "../../fast/write/printer.js";
import type { AnyDefinition, WriteOptions } from "../../options.js";
import { type OpenPac, recordsIn, type Rows } from "../../rows.js";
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

async function* whole(pacs: StreamOf<OpenPac>): AsyncGenerator<Rows, void> {
  for await (const pac of itemsOf(pacs)) yield { pac, from: 0, to: pac.count };
}

/**
 * Prints rows, each with the printer for its PAC. All must be of one format. With no PAC,
 * `printerFor` may give one for the text that opens and ends a file.
 */
export async function* printRows(
  selected: AsyncIterable<Rows>,
  printerFor: (pac?: OpenPac) => Printer | undefined,
): AsyncGenerator<Uint8Array, void> {
  let printer: Printer | undefined;
  let frames: FramePrinter | undefined;
  function* textOf(rows: Rows, printer: Printer): Generator<Uint8Array, void> {
    const { columns } = printer;
    const areFields = columns.length > 0 && columns.every(({ field }) => field !== "");
    const members =
      areFields && rows.from === 0 && rows.to === rows.pac.count && rows.pac.members();
    if (members && (yield* (frames ??= new FramePrinter(printer, members)).rows(members))) return;
    for (const batch of recordsIn(rows)) {
      for (const piece of piecesOf(batch)) yield utf8.encode(printer.records(piece));
    }
  }

  let isFirst = true;
  for await (const rows of selected) {
    const next = printerFor(rows.pac)!;
    if (next !== printer) [printer, frames] = [next, undefined];
    for (const text of textOf(rows, next)) {
      if (isFirst && next.opening) yield utf8.encode(next.opening);
      yield isFirst ? text.subarray(next.separator.length) : text;
      isFirst = false;
    }
  }
  printer ??= printerFor();
  if (printer) yield utf8.encode((isFirst ? printer.opening : "") + printer.end());
}
