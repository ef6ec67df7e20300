import { FEW_TO_CHECK } from "#native-text";
import type { Source } from "../bytes/source.js";
import { mapByType, type Field, type Layout } from "../definition/layout.js";
import { WIDTHS } from "../definition/types.js";
import { ArrayScanner } from "../frame/array.js";
import { stageText } from "../text/from-utf8.js";
import { checkUtf8 } from "../text/read.js";
import { cbor } from "./cbor.js";
import { isShortAscii, suitsLoops } from "./text.js";
import type { ReadValue } from "./type-reader.js";
import { fieldReaders, type FieldReader } from "./types.js";

/** What validates a field's value in each state without keeping it. None where any bytes will do. */
export interface FieldChecks {
  readonly direct: ReadValue | undefined;
  readonly offset: ReadValue | undefined;
}

const made = new WeakMap<Layout, FieldChecks[]>();

/** The checks of each of a layout's fields. A value that is cheap to build is checked by reading it. */
export function fieldChecks(layout: Layout): FieldChecks[] {
  let checks = made.get(layout);
  if (checks) return checks;
  // A valid integer must not be refused for the form that an option asks for.
  const readers = fieldReaders(
    { ...layout, settings: { ...layout.settings, int64: "bigint" } },
    cbor,
  );
  checks = mapByType(layout, (field) => {
    const reader = readers[field.index]!;
    const check = scalarCheck(field, reader, layout);
    return {
      direct: mayBeWrong(field) ? reader.direct!.read : undefined,
      offset: field.isArray ? arrayCheck(check, WIDTHS[field.scalar]) : check,
    };
  });
  made.set(layout, checks);
  return checks;
}

function mayBeWrong({ type, values, selectorBits }: Field): boolean {
  return type === "BOOL" || values !== undefined || selectorBits > 0;
}

/** For an OFFSET value, or an array's element. */
function scalarCheck(field: Field, reader: FieldReader, layout: Layout): ReadValue | undefined {
  if (field.closed) return reader.offset!.read;
  if (field.scalar === "STRING") return checkText;
  if (field.scalar === "CBOR") return cbor.checkOf(field, layout);
  return field.scalar === "BOOL" ? reader.element?.read : undefined;
}

/** Validates a STRING without building it. */
export function checkText(source: Source, start: number, end: number): void {
  if (isShortAscii(source, start, end)) return;
  const few = end - start <= FEW_TO_CHECK && suitsLoops(source, start, end);
  if (!few || stageText(source.view, start, end, 0) < 0) checkUtf8(source.bytes, start, end);
}

function arrayCheck(checkElement: ReadValue | undefined, width: number): ReadValue {
  const scanner = new ArrayScanner();
  return (source, start, end) => {
    scanner.scan(source.bytes, start, end, width);
    for (let i = 0; checkElement && i < scanner.count; i++) {
      scanner.next(source.bytes);
      checkElement(source, scanner.start, scanner.end);
    }
  };
}
