import { WIDEST } from "@pilpack/core/stage";
import { numbersOf, utf8 } from "../bytes.js";
import type { ReadForm } from "../forms.js";
import { countLine, FRAMES, NEXT_UNESCAPED, NEXT_VALUE, UNESCAPED, VALUES } from "./memory.js";
import { endsCell, mayBeBlank, nextRow } from "./table-syntax.js";

// A record is read by falling through a switch, with a case and one call for each value. Anything
// unusual leaves the switch for code that all values share, and comes back to the next case. So a value
// that first turns odd late in a file runs no new code, for which the engine would have to optimise again.

/** What the source needs in scope. */
export const BINDINGS = { countLine, endsCell, mayBeBlank, nextRow };

/** A value of a record. A table's column may have no field, and is then expected to be empty. */
export interface Part {
  readonly key: string;
  readonly field: { index: number } | undefined;
  readonly form: ReadForm | undefined;
  /** Whether it is a nested object or list, which sees to null itself. */
  readonly isBranch?: boolean;
}

/** The values of a record or an object, and what decides on each that is odd. */
export interface PartReader {
  readonly parts: readonly Part[];
  /** Reads a part's value, at `at` in the record at `start`. Returns its end, or -1 to give up the record. */
  readOdd: (part: number, at: number, start: number) => number;
  /** The same in JSON for a key that is no part's, which is staged as the spare value. */
  readOther?: (at: number) => number;
  /** Compiles a `Generated`. */
  compile: (source: string) => unknown;
}

/** What takes the records that generated code stages. */
export interface Consumer extends PartReader {
  readonly stateCount: number;
  /** Statements that deal with a staged record. The consumer is in scope. */
  readonly finish: string;
  /** The end of the frames, and how many records have been read, once the code has stopped. */
  filled: number;
  count: number;
}

/** What the source returns: it makes a function that reads records from `done` on, to where it stops. */
export type Generated = (
  bytes: Uint8Array,
  view: DataView,
  consumer: PartReader,
  members?: object,
) => (done: number, isInArray: boolean) => number;

/** What becomes of a staged record when frames are made. */
export const ASSEMBLE = `const end = assemble(bytes, view, filled, ${UNESCAPED});
if (end < 0) break;
filled = end;`;

/** A loop over records, each of which the statements in `record` read from `done` to `at`. */
export function recordLoop({ stateCount, parts, finish }: Consumer, record: string): string {
  const words = Array.from(
    { length: (stateCount + 7) >> 3 },
    (_, i) => `view.setFloat64(${8 * i}, 0, true);`,
  );
  const clear = stateCount > WIDEST ? `bytes.fill(0, 0, ${stateCount});` : words.join(" ");
  return generated(
    parts,
    `let filled = ${FRAMES}, count = 0;
records: for (;;) {
${clear}
view.setInt32(${NEXT_UNESCAPED}, ${UNESCAPED}, true);
view.setInt32(${NEXT_VALUE}, ${VALUES}, true);
let at = done, from = 0, step = 0;
${record}
${finish}
done = at;
count++;
}
consumer.filled = filled;
consumer.count = count;
return done;`,
  );
}

/** The same for one object within a record. The function returns its end, or -1. */
export function objectOnce({ parts }: PartReader, object: string): string {
  return generated(
    parts,
    `let at = done, from = 0, step = 0;
records: {
${object}
return at;
}
return -1;`,
  );
}

function generated(parts: readonly Part[], body: string): string {
  // Read before any loop, `view` is a constant to the engine, which then drops most of its checks.
  return `return (bytes, memory, consumer, members) => {
${parts.map((_, n) => `const read${n} = consumer.parts[${n}].form?.read;`).join("\n")}
return function read(done, isInArray) {
const view = memory;
${body}
};
};`;
}

/** An expression for whether the text at `at` starts with a literal. */
export function startsWith(literal: string): string {
  const tests = numbersOf(literal).map(
    ({ type, at, value }) => `view.get${type}(at + ${at}, true) === ${value}`,
  );
  return `(${tests.join(" && ")})`;
}

/** Statements that pass a literal at `at`, and count its lines. */
export function pass(literal: string): string {
  const lines = [...literal.matchAll(/\n/g)].map(({ index }) => `countLine(view, at + ${index});`);
  return `${lines.join(" ")} at += ${utf8.encode(literal).length};`;
}
