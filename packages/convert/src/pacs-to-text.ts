import type { StreamOf } from "@pilpack/core";
import { itemsOf, type Members } from "@pilpack/core/scan";
import { utf8 } from "./generated/bytes.js";
import { FramePrinter } from "./generated/write/printer.js";
import type { AnyDefinition, WriteOptions } from "./options.js";
import type { Printer } from "./printer.js";
import { piecesOf, printerOf } from "./write.js";

/** A PAC that is yet to be decoded, as `readPacs` of `@pilpack/compression` gives it. */
export interface UndecodedPac {
  /** Left out if only some records are wanted. */
  members?: () => Members;
  records: () => Iterable<readonly object[]>;
}

/**
 * The records of PACs as pieces of UTF-8, each of whole rows. It gives what `writeRecords` gives,
 * several times as fast, as it builds no ordinary record. Read the PACs as `definition`, with `exact`.
 */
export function pacsToText(
  definition: AnyDefinition,
  pacs: StreamOf<UndecodedPac>,
  options?: WriteOptions,
): AsyncGenerator<Uint8Array, void> {
  return print(printerOf(definition, options), pacs);
}

async function* print(
  printer: Printer,
  pacs: StreamOf<UndecodedPac>,
): AsyncGenerator<Uint8Array, void> {
  let frames: FramePrinter | undefined;
  function* rowsOf(pac: UndecodedPac): Generator<Uint8Array, void> {
    const members = pac.members?.();
    if (members && (yield* (frames ??= new FramePrinter(printer, members)).rows(members))) return;
    for (const batch of pac.records()) {
      for (const piece of piecesOf(batch)) yield utf8.encode(printer.records(piece));
    }
  }

  let isFirst = true;
  for await (const pac of itemsOf(pacs)) {
    for (const rows of rowsOf(pac)) {
      if (isFirst && printer.opening) yield utf8.encode(printer.opening);
      yield isFirst ? rows.subarray(printer.separator.length) : rows;
      isFirst = false;
    }
  }
  yield utf8.encode((isFirst ? printer.opening : "") + printer.end());
}
