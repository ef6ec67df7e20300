import type { Field, FrameCursor } from "@pilpack/core/scan";
import { ABSENT, DIRECT, NULL } from "@pilpack/core/stage";
import { NULL_WORD, numbersOf, utf8 } from "../bytes.js";
import type { PrintForm } from "../forms.js";

/** A column as generated code prints it. */
export interface PrintedColumn {
  readonly field: Field;
  /** What comes before a value, unless it is ABSENT: in JSON, a comma and the key. */
  readonly opening: string;
  /** Undefined if every value is left to the general writer. */
  readonly form: PrintForm | undefined;
}

/** Where code notes what it has found of a field in the frame, as expressions that can be assigned. */
export interface Notes {
  readonly state: (field: Pick<Field, "index">) => string;
  readonly at: (field: Pick<Field, "index">) => string;
  readonly length: (field: Pick<Field, "index">) => string;
  /** The state that it has if the frame has none. */
  readonly inherited: (field: Pick<Field, "index">) => string;
  /** What gives the end of an ABSENT value's text, which is `otherwise` unless it has a common one. */
  readonly absent: (column: number, otherwise: string) => string;
}

/** In variables, which are quickest. The text of a common value is made once. */
export const LOCAL: Notes = {
  state: ({ index }) => `state${index}`,
  at: ({ index }) => `at${index}`,
  length: ({ index }) => `size${index}`,
  inherited: () => String(ABSENT),
  absent: (c, otherwise) => `hasCommon ? context.printCommon(${c}, done, out) : ${otherwise}`,
};

/** In an array, which any function can see. A common value has its place there too. */
export const PLACED: Notes = {
  state: ({ index }) => `places[${4 * index}]`,
  at: ({ index }) => `places[${4 * index + 1}]`,
  length: ({ index }) => `places[${4 * index + 2}]`,
  inherited: ({ index }) => `places[${4 * index + 3}]`,
  absent: (_, otherwise) => otherwise,
};

/** Puts what a PAC's common frame has in the `places` of `PLACED`. */
export function placeCommon(places: Int32Array, common: FrameCursor | undefined): void {
  places.fill(0);
  if (!common) return;
  place(places, common);
  for (let at = 0; at < places.length; at += 4) places[at + 3] = places[at]!;
}

/** The same for one of its frames. `ranks` is told how many fields before each are not ABSENT. */
export function place(places: Int32Array, { scanner }: FrameCursor, ranks?: Int32Array): void {
  for (let at = 0, rank = 0; at < places.length; at += 4) {
    const state = scanner.locate(at >> 2);
    if ((places[at] = state || places[at + 3]!) !== ABSENT) rank++;
    if (ranks) ranks[(at >> 2) + 1] = rank;
    if (state <= NULL) continue;
    places[at + 1] = scanner.start;
    places[at + 2] = scanner.end - scanner.start;
  }
}

/** Statements that put a literal at `out`. */
export function store(literal: string): string {
  return numbersOf(literal)
    .map(({ type, at, value }) => `text.set${type}(out + ${at}, ${value}, true);`)
    .join(" ");
}

export const lengthOf = (literal: string): number => utf8.encode(literal).length;

/** Statements that print column number `c` as a member of an object, or break. */
export function printMember(column: PrintedColumn, c: number, notes: Notes): string {
  const length = lengthOf(column.opening);
  const printNull = `text.setInt32(out + ${length}, ${NULL_WORD}, true); next = out + ${length + 4};`;
  return printColumn(
    column,
    c,
    notes,
    `${store(column.opening)} ${printNull}`,
    notes.absent(c, "out"),
  );
}

/** The same for a table's cell. */
export function printCell(column: PrintedColumn, c: number, notes: Notes): string {
  return printColumn(column, c, notes, "next = out;", notes.absent(c, `(marks[${c}] = 1, out)`));
}

function printColumn(
  column: PrintedColumn,
  c: number,
  notes: Notes,
  printNull: string,
  printAbsent: string,
): string {
  const state = notes.state(column.field);
  return `if (${state} > ${NULL}) { ${printValue(column, c, notes)} }
else if (${state} === ${NULL}) { ${printNull} }
else next = ${printAbsent};
if (next < 0 && (next = context.printOdd(${c}, done, out)) < 0) break;
out = next;`;
}

/** Statements that print so many bytes from `at` with the column's opening, and leave the end or -1 in `next`. */
export function printBytes(
  { opening, form }: PrintedColumn,
  c: number,
  at: string,
  length: string,
): string {
  if (!form) return "next = -1;";
  const start = opening + (form.isQuoted ? '"' : "");
  const call = `print${c}(view, ${at}, ${length}, text, out + ${lengthOf(start)}, ${form.option})`;
  return `${store(start)} next = ${form.isQuoted ? `closeQuote(text, ${call})` : call};`;
}

function printValue(column: PrintedColumn, c: number, notes: Notes): string {
  const { field } = column;
  const print = printBytes(column, c, notes.at(field), notes.length(field));
  if (!field.values) return print;
  const id = `view.getUint${8 * field.width}(${notes.at(field)}, true)`;
  return `if (${notes.state(field)} === ${DIRECT}) next = context.printEntry(${c}, ${id}, done, out); else { ${print} }`;
}
