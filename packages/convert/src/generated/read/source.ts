import { CLOSE_BRACE, QUOTE, SPACE, utf8, wordsOf } from "../bytes.js";
import type { ReadForm } from "../forms.js";
import { afterQuotes, afterValue, openRecord } from "./json-syntax.js";
import { FRAMES, NEXT_UNESCAPED, NEXT_VALUE, UNESCAPED, VALUES } from "./memory.js";
import type { CellSyntax } from "./standby.js";
import { afterCell, mayBeBlank, nextRow, QUOTING } from "./table-syntax.js";

// A record is read by falling through a switch, with a case for each value. Anything unusual leaves
// the switch for code that all values share, and comes back to the next case. So a value that first
// turns odd late in a file runs no new code, for which the engine would have to optimise again.

/** What the source needs in scope. */
export const BINDINGS = { afterCell, afterQuotes, afterValue, mayBeBlank, nextRow, openRecord };

/** What generated code calls, for whatever is not ordinary. Each gives -1 to give the record up. */
export interface ReadContext {
  /** The end of the frames so far. */
  filled: number;
  /** Reads value number `step`, at `at` in the record at `start`, and passes on as the code would. */
  readOdd: (step: number, at: number, start: number) => number;
  /** In JSON, reads the key at `at`. It leaves in `step` the case to go on with. */
  readKey?: (at: number) => number;
  step?: number;
  /** In a survey, takes the record that has been staged. */
  commit?: () => void;
}

/** What the source returns: it makes a function that reads records from `done` on, to where it stops. */
export type Generated = (
  bytes: Uint8Array,
  view: DataView,
  parts: readonly Part[],
  context: ReadContext,
) => (done: number, isInArray: boolean) => number;

/** A value of a record. A table's column may have no field, and is then expected to be empty. */
export interface Part {
  readonly key: string;
  readonly field: { index: number } | undefined;
  readonly form: ReadForm | undefined;
}

/** What becomes of a staged record when frames are made. */
export const ASSEMBLE = `end = assemble(bytes, view, filled, ${UNESCAPED});
if (end < 0) break;
filled = end;`;

function recordLoop(fieldCount: number, parts: readonly Part[], record: string): string {
  const clear = Array.from(
    { length: (fieldCount + 3) >> 2 },
    (_, i) => `view.setInt32(${4 * i}, 0);`,
  );
  return `return (bytes, view, parts, context) => {
${parts.map((_, step) => `const read${step} = parts[${step}].form?.read;`).join("\n")}
return (done, isInArray) => {
let filled = ${FRAMES};
records: for (;;) {
${clear.join(" ")}
view.setInt32(${NEXT_UNESCAPED}, ${UNESCAPED}, true);
view.setInt32(${NEXT_VALUE}, ${VALUES}, true);
let at = done, step = 0, end;
${record}
done = at;
}
context.filled = filled;
return done;
};
};`;
}

/** An expression for whether the text at `at` starts with a literal. */
function startsWith(literal: string): string {
  const tests = wordsOf(literal).map(
    ({ at, word, mask }) => `(view.getInt32(at + ${at}, true) & ${mask}) === ${word}`,
  );
  return `(${tests.join(" && ")})`;
}

const SKIP_SPACE = `at += view.getUint8(at) === ${SPACE} ? 1 : 0;`;

/** Objects of JSON. Case `2n` expects key `n`, and case `2n + 1` reads its value. */
export function jsonSource(fieldCount: number, parts: readonly Part[], finish: string): string {
  const cases = parts.map(({ key, field, form }, n) => {
    const opening = `${JSON.stringify(key)}:`;
    const { index } = field!;
    const read = (at: string): string => `read${n}(view, ${at}, ${index}, ${form!.option})`;
    return `case ${2 * n}: if (!${startsWith(opening)}) break value;
at += ${utf8.encode(opening).length}; ${SKIP_SPACE}
case ${2 * n + 1}: if (view.getUint8(${index}) !== 0) break records;
end = afterValue(view, at, ${form!.isText ? `afterQuotes(view, at, ${read("at + 1")})` : read("at")}, ${index});
if (end < 0) { step = ${n}; break; }
at = end;`;
  });
  const record = `if ((at = openRecord(view, at, isInArray)) < 0) break;
for (;;) {
value: {
switch (step) {
${cases.join("\n")}
default: break value;
}
if ((at = context.readOdd(step, at, done)) < 0) break records;
step = 2 * step + 2;
continue;
}
if (view.getUint8(at) === ${CLOSE_BRACE}) break;
if ((at = context.readKey(at)) < 0) break records;
step = context.step;
}
at++;`;
  return recordLoop(fieldCount, parts, `${record}\n${finish}`);
}

/** Rows of a table. Case `n` reads cell `n`. */
export function tableSource(
  fieldCount: number,
  parts: readonly Part[],
  finish: string,
  syntax: CellSyntax,
): string {
  const { delimiter, cells, isSpaced, header } = syntax;
  const cases = parts.map(({ field, form }, n) => {
    const opening = `case ${n}: ${n > 0 ? `if (view.getUint8(at++) !== ${delimiter}) break records; ${isSpaced ? SKIP_SPACE : ""}` : ""}`;
    if (!field || !form) return opening;
    const quotes = cells & QUOTING && !form.isText ? `view.getUint8(at) === ${QUOTE} ? 1 : 0` : "0";
    return `${opening}
quotes = ${quotes};
end = afterCell(view, at, read${n}(view, at + quotes, ${field.index}, ${form.option}), quotes, ${field.index}, ${delimiter});
if (end < 0) { step = ${n}; break; }
at = end;`;
  });
  const record = `let quotes;
${isSpaced ? SKIP_SPACE : ""}
if (mayBeBlank(view, at, ${delimiter})${header ? ` || ${startsWith(header)}` : ""}) break;
row: for (; ; step++) {
switch (step) {
${cases.join("\n")}
default: break row;
}
if ((at = context.readOdd(step, at, done)) < 0) break records;
}
if ((at = nextRow(view, at, ${delimiter})) < 0) break;`;
  return recordLoop(fieldCount, parts, `${record}\n${finish}`);
}
