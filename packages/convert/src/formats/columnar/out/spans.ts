import type { Field, FrameCursor, Members, WalkCode } from "@pilpack/core/scan";
import { STATE } from "@pilpack/pac";

/** The `start` of a row that has no value. No value starts this early, as masks come first. */
export const ABSENT = 0;
const NULL = -1;

/** Where one field's value lies in each of some records. */
export interface Spans {
  readonly view: DataView;
  readonly starts: Int32Array;
  /** Only where lengths vary. A dictionary's ID has 0, which tells it from a literal. */
  readonly ends: Int32Array;
}

/** Finds some fields' values in PACs of one Definition. A result is good until the next call. */
export class SpanFinder {
  readonly #fields: readonly Field[];
  readonly #code: WalkCode;
  #space = new Int32Array(0);

  constructor(fields: readonly Field[]) {
    this.#fields = fields;
    this.#code = walkCode(fields);
  }

  /** Validates every member's structure, and the values of the fields. */
  find(members: Members): Spans[] {
    const { count, common } = members;
    const fields = this.#fields;
    const size = 2 * count * fields.length;
    members.spend(4 * size);
    if (this.#space.length < size) this.#space = new Int32Array(size);
    const part = (n: number): Int32Array => this.#space.subarray(n * count, (n + 1) * count);
    const columns = fields.map((_, c) => ({ starts: part(2 * c), ends: part(2 * c + 1) }));
    const context = { columns, view: new DataView<ArrayBufferLike>(new ArrayBuffer(0)) };

    const visit = (frame: FrameCursor, row: number): void => {
      context.view = frame.view;
      fields.forEach((field, c) => {
        frame.check(field);
        [columns[c]!.starts[row], columns[c]!.ends[row]] = spanIn(frame, field);
      });
    };
    members.walk(visit, this.#code, context);

    return columns.map(({ starts, ends }, c) => {
      const [start, end] = common ? spanIn(common, fields[c]!) : [ABSENT, 0];
      const view = context.view;
      if (start === ABSENT) return { view, starts, ends };
      members.spend(count * Math.max(0, end - start) * (fields[c]!.isArray ? 9 : 1));
      return { view: common!.view, starts: starts.fill(start), ends: ends.fill(end) };
    });
  }
}

function spanIn({ scanner }: FrameCursor, field: Field): [start: number, end: number] {
  const state = scanner.locate(field.index);
  if (state <= STATE.null) return [state === STATE.null ? NULL : ABSENT, 0];
  return [scanner.start, field.values && state === STATE.direct ? 0 : scanner.end];
}

function walkCode(fields: readonly Field[]): WalkCode {
  const places = new Map(fields.map(({ index }, c) => [index, c]));
  const step = ({ index }: Field, start: string, end?: string | false): string | false => {
    const c = places.get(index);
    return c !== undefined && `starts${c}[row] = ${start};${end ? ` ends${c}[row] = ${end};` : ""}`;
  };
  const declare = (_: Field, c: number): string =>
    `const { starts: starts${c}, ends: ends${c} } = context.columns[${c}];`;
  return {
    key: `spans ${[...places.keys()].join()}`,
    checked: ({ index }) => places.has(index),
    beforeFrames: ["context.view = view;", ...fields.map(declare)].join("\n"),
    direct: (field, width) =>
      step(field, "at", field.values ? "0" : field.selectorBits > 0 && `at + ${width}`),
    offset: (field) => step(field, "at", "end"),
    empty: (field, isNull) => step(field, `${isNull} ? ${NULL} : ${ABSENT}`),
  };
}
