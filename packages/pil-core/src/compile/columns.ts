import type { Source } from "../bytes/source.js";
import type { Field, Layout } from "../definition/layout.js";
import { FIRST_WIDE } from "../frame/extended.js";
import type { Inherited } from "../frame/read.js";
import { build, each } from "./build.js";
import { countOf, is, pairsIn, readMasks } from "./masks.js";

/** A column of fixed-width values that is being filled. */
export interface FixedColumn {
  readonly field: Field;
  readonly states: Uint8Array;
  /** A typed array, whose name is also that of the DataView method that fills it. */
  readonly values: object;
}

/** A place among consecutive frames. */
export interface Cursor {
  at: number;
  index: number;
}

/** Fills columns from ordinary frames, and leaves the cursor on the first that needs the scanner. */
export type FastColumns = (
  source: Source,
  cursor: Cursor,
  count: number,
  columns: readonly FixedColumn[],
  inherited: Inherited | undefined,
) => void;

const MOST_KEPT = 32;
const compiled = new WeakMap<Layout, Map<string, FastColumns | null>>();

/** The generated reader for some columns, or null. Adaptive layouts have none. */
export function columnsReader(layout: Layout, columns: readonly FixedColumn[]): FastColumns | null {
  const key = columns.map(({ field }) => field.index).join();
  let kept = compiled.get(layout);
  if (!kept || kept.size > MOST_KEPT)
    compiled.set(layout, (kept = new Map<string, FastColumns | null>()));
  if (!kept.has(key) && !layout.adaptive) {
    const bindings = { fields: layout.fields, pairsIn };
    kept.set(key, build(layout, bindings, () => columnsSource(layout, columns)) as FastColumns);
  }
  return kept.get(key) ?? null;
}

function columnsSource(layout: Layout, columns: readonly FixedColumn[]): string {
  /** An expression for where the DIRECT value at an index starts. */
  const startOf = (index: number): string =>
    [1, 2, 4, 8, 16].reduce((sum, width) => {
      const before = (field: Field): boolean =>
        field.index < index && field.direct?.width === width;
      return `${sum} + ${width} * ${countOf("direct", layout, before)}`;
    }, "at");

  const fill = ({ field, values }: FixedColumn, c: number): string => {
    const i = field.index;
    return `if (${is("direct", field)}) {
const start = ${startOf(i)};
${field.direct!.check ? `fields[${i}].direct.check(source, start);` : ""}
values${c}[row] = view.get${values.constructor.name.slice(0, -5)}(start, true);
} else if (${is("offset", field)}) break;
states${c}[row] = mask${i >> 4} >> ${30 - 2 * (i & 15)} & 3;`;
  };

  // Stopping a whole head short of the end keeps every read in range.
  return `return (source, cursor, count, columns, inherited) => {
const { view, length } = source;
${each(columns, (_, c) => `const { states: states${c}, values: values${c} } = columns[${c}];`)}
let { at: done, index: row } = cursor;
try {
for (; row < count && done + ${layout.longestHead + 4} < length; row++) {
let at = done;
${readMasks(layout)}
let table = ${startOf(Infinity)}, last = 0, steps = 0;
const base = table + 2 * ${countOf("offset", layout)};
for (; table < base; table += 2) {
const end = view.getUint16(table, true);
steps |= end - last;
last = end;
}
if (steps < 0 || base + last > length || base + last - done > ${Math.min(layout.maxFrameBytes, FIRST_WIDE)}) break;
${each(columns, fill)}
done = base + last;
}
} catch {}
cursor.at = done;
cursor.index = row;
};`;
}
