import type { Field, WalkCode } from "@pilpack/core/scan";
import { ABSENT, DIRECT, NULL, OFFSET, WIDEST } from "@pilpack/core/stage";
import type { JsonShape, RowShape, TableShape } from "../../formats/text/printer.js";
import { areSame, LF, OPEN_BRACE } from "../bytes.js";
import { PADDING } from "../text-index.js";
import { MemberPrinter } from "./branches.js";
import { closeList, closeQuote } from "./nested.js";
import { lengthOf, LOCAL, PLACED, printCell, type PrintedColumn, store } from "./values.js";

/** Rows are printed until there is this much text. */
export const PIECE_BYTES = 2 ** 19;

/** The most fields that are worth a variable each. */
const MOST_LOCAL = 96;

/**
 * A walk that prints each frame as a row. Its context is a `FramePrinter`. It leaves UTF-8 to be
 * checked in the text, which one native call does for thousands of values.
 */
export function printingCode(
  columns: readonly PrintedColumn[],
  shape: RowShape,
  fields: readonly Field[],
): WalkCode {
  const isNested = "members" in shape && shape.members.some((each) => typeof each !== "number");
  const notes = isNested || fields.length > MOST_LOCAL ? PLACED : LOCAL;
  const printed = new Set(columns.map(({ field }) => field.index));
  const isNoted = ({ index }: Field): boolean => isNested || printed.has(index);
  const isCopied = ({ index, closed, scalar }: Field): boolean =>
    printed.has(index) && scalar === "STRING" && !closed;
  const note = (field: Field, state: number, length: string): string | false =>
    isNoted(field) &&
    `${notes.state(field)} = ${state}; ${notes.at(field)} = at; ${notes.length(field)} = ${length};`;
  const variables = fields
    .filter(isNoted)
    .map(
      (field) =>
        `${LOCAL.state(field)} = ${ABSENT}, ${LOCAL.at(field)} = 0, ${LOCAL.length(field)} = 0`,
    );

  const printer = new MemberPrinter(columns, notes, fields.length > WIDEST);
  // Values are read in whole words, and may be looked up, so more bytes must follow a frame.
  const afterFrame = `if (filled >= ${PIECE_BYTES} || at + ${PADDING} > view.byteLength) break;
let out = filled, next;
${"header" in shape ? tableRow(printer, columns, shape) : jsonRow(printer, shape)}`;
  const pieces = printer.pieces.join("\n");
  return {
    key: afterFrame + pieces + [...printed].join(),
    checked: (field) => !isCopied(field) || field.isArray || field.values !== undefined,
    bindings: { areSame, closeList, closeQuote },
    beforeFrames: `const { text, header, prints, places, ranks, marks, hasCommon } = context, room = ${2 * PIECE_BYTES};
${columns.map((_, c) => `const print${c} = prints[${c}];`).join("\n")}
${pieces}
let filled = context.filled;
context.hasRun = true;`,
    afterMasks: notes === LOCAL && `let ${variables.join()};`,
    direct: (field, width) => note(field, DIRECT, width),
    offset: (field) => note(field, OFFSET, "end - at"),
    empty: (field, isNull) =>
      isNoted(field) && `${notes.state(field)} = ${isNull} ? ${NULL} : ${notes.inherited(field)};`,
    afterFrame,
    afterFrames: "context.filled = filled;",
  };
}

/** Prints the frame that lies from `done` to `at`, whose values have been placed. Says whether it could. */
export type PrintPlaced = (done: number, at: number) => boolean;

/** The same code for frames that are too wide for a walk. It returns a function of the context and the view. */
export function placedSource({ beforeFrames, afterFrame, afterFrames }: WalkCode): string {
  return `return (context, view) => {
${beforeFrames as string}
return (done, at) => {
filled = context.filled;
do {
${afterFrame as string}
${afterFrames as string}
return true;
} while (false);
return false;
};
};`;
}

function jsonRow(printer: MemberPrinter, { before, after, members }: JsonShape): string {
  return `${store(before)}
out += ${before.length};
${printer.members(members).source}
out = closeList(text, filled + ${before.length}, out, ${OPEN_BRACE});
${store(after)}
filled = out + ${after.length};`;
}

function tableRow(
  printer: MemberPrinter,
  columns: readonly PrintedColumn[],
  { delimiter, header, nullRow }: TableShape,
): string {
  const cells = columns.map((column, c) => ({
    source: `${c > 0 ? `text.setUint8(out++, ${delimiter});\n` : ""}${printCell(column, c, printer.notes)}`,
    weight: 1,
  }));
  const length = lengthOf(header);
  const printNulls = nullRow.includes('"')
    ? `out = filled; ${store(nullRow)} out += ${nullRow.length};`
    : `marks[${columns.length}] = 1;`;
  return `${printer.joined(cells).source}
if (out - filled < ${columns.length}) { ${printNulls} }
if (out - filled === ${length} && areSame(text, filled, header, 0, ${length})) break;
text.setUint8(out, ${LF});
filled = out + 1;`;
}
