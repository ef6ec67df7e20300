import type { Field, WalkCode } from "@pilpack/core/scan";
import { ABSENT, DIRECT, NULL, OFFSET } from "@pilpack/core/stage";
import type { RowShape } from "../../formats/text/printer.js";
import { areSame, LF, NULL_WORD, OPEN_BRACE, numbersOf, utf8 } from "../bytes.js";
import type { PrintForm } from "../forms.js";
import { PADDING } from "../text-index.js";
import { closeList, closeQuote } from "./nested.js";

/** A column as generated code prints it. */
export interface PrintedColumn {
  readonly field: Field;
  /** What comes before a value, unless it is ABSENT: in JSON, a comma and the key. */
  readonly opening: string;
  /** Undefined if every value is left to the general writer. */
  readonly form: PrintForm | undefined;
}

/** Rows are printed until there is this much text. */
export const PIECE_BYTES = 2 ** 19;

/**
 * A walk that prints each frame as a row. Its context is a `FramePrinter`. It leaves UTF-8 to be
 * checked in the text, which one native call does for thousands of values.
 */
export function printingCode(columns: readonly PrintedColumn[], shape: RowShape): WalkCode {
  const used = new Set(columns.map(({ field }) => field.index));
  const isCopied = ({ index, closed, scalar }: Field): boolean =>
    used.has(index) && scalar === "STRING" && !closed;
  const note = ({ index: i }: Field, state: number, length: string): string | false =>
    used.has(i) && `state${i} = ${state}; at${i} = at; length${i} = ${length};`;
  // Values are read in whole words, and may be looked up, so more bytes must follow a frame.
  const afterFrame = `if (filled >= ${PIECE_BYTES} || at + ${PADDING} > view.byteLength) break;
let out = filled, next;
${"header" in shape ? tableRow(columns, shape) : jsonRow(columns, shape)}`;
  return {
    key: afterFrame + [...used].join(),
    checked: (field) => !isCopied(field) || field.isArray || field.values !== undefined,
    bindings: { areSame, closeList, closeQuote },
    beforeFrames: `const { text, header, prints, hasCommon } = context;
const [${columns.map((_, c) => `print${c}`).join()}] = prints;
let filled = context.filled;
context.hasRun = true;`,
    afterMasks: `let ${[...used].map((i) => `state${i} = ${ABSENT}, at${i} = 0, length${i} = 0`).join()};`,
    direct: (field, width) => note(field, DIRECT, width),
    offset: (field) => note(field, OFFSET, "end - at"),
    empty: ({ index: i }, isNull) => used.has(i) && `state${i} = ${isNull} ? ${NULL} : ${ABSENT};`,
    afterFrame,
    afterFrames: "context.filled = filled;",
  };
}

function store(literal: string): string {
  return numbersOf(literal)
    .map(({ type, at, value }) => `text.set${type}(out + ${at}, ${value}, true);`)
    .join(" ");
}

const lengthOf = (literal: string): number => utf8.encode(literal).length;

function jsonRow(
  columns: readonly PrintedColumn[],
  { before, after }: { before: string; after: string },
): string {
  const members = columns.map((column, c) => {
    const length = lengthOf(column.opening);
    const printNull = `text.setInt32(out + ${length}, ${NULL_WORD}, true); next = out + ${length + 4};`;
    return printColumn(column, c, `${store(column.opening)} ${printNull}`);
  });
  return `${store(before)}
out += ${before.length};
${members.join("\n")}
out = closeList(text, filled + ${before.length}, out, ${OPEN_BRACE});
${store(after)}
filled = out + ${after.length};`;
}

function tableRow(
  columns: readonly PrintedColumn[],
  { delimiter, header }: { delimiter: number; header: string },
): string {
  const cells = columns.map((column, c) => printColumn(column, c, "next = out;"));
  const length = lengthOf(header);
  return `${cells.join(`\ntext.setUint8(out++, ${delimiter});\n`)}
if (out - filled === ${length} && areSame(text, filled, header, 0, ${length})) break;
text.setUint8(out, ${LF});
filled = out + 1;`;
}

function printColumn(column: PrintedColumn, c: number, printNull: string): string {
  const i = column.field.index;
  return `if (state${i} > ${NULL}) { ${printValue(column, c)} }
else if (state${i} === ${NULL}) { ${printNull} }
else next = hasCommon ? context.printCommon(${c}, done, out) : out;
if (next < 0 && (next = context.printOdd(${c}, done, out)) < 0) break;
out = next;`;
}

function printValue({ field, opening, form }: PrintedColumn, c: number): string {
  const { index: i, values, width } = field;
  const start = opening + (form?.isQuoted ? '"' : "");
  const call = `print${c}(view, at${i}, length${i}, text, out + ${lengthOf(start)}, ${form?.option ?? 0})`;
  const print = form
    ? `${store(start)} next = ${form.isQuoted ? `closeQuote(text, ${call})` : call};`
    : "next = -1;";
  if (!values) return print;
  const id = `view.getUint${8 * width}(at${i}, true)`;
  return `if (state${i} === ${DIRECT}) next = context.printEntry(${c}, ${id}, done, out); else { ${print} }`;
}
