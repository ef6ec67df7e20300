import type { Source } from "../bytes/source.js";
import type { Field, Layout } from "../definition/layout.js";
import { FIRST_WIDE } from "../frame/extended.js";
import type { Inherited } from "../frame/read.js";
import { isAscii } from "../text/ascii.js";
import { STRING } from "../types/strings.js";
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
  /** Where to note the start of each frame that is passed. */
  readonly starts: Uint32Array | undefined;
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

/**
 * The generated reader for some columns, or null. Adaptive layouts have none. If `columns` is
 * left out, it validates every value instead.
 */
export function columnsReader(
  layout: Layout,
  columns?: readonly FixedColumn[],
): FastColumns | null {
  const key = columns?.map(({ field }) => field.index).join() ?? "check";
  let kept = compiled.get(layout);
  if (!kept || kept.size > MOST_KEPT)
    compiled.set(layout, (kept = new Map<string, FastColumns | null>()));
  if (!kept.has(key) && !layout.adaptive) {
    const bindings = { fields: layout.fields, pairsIn, isAscii };
    kept.set(key, build(layout, bindings, () => columnsSource(layout, columns)) as FastColumns);
  }
  return kept.get(key) ?? null;
}

function columnsSource(layout: Layout, columns: readonly FixedColumn[] | undefined): string {
  /** An expression for where the DIRECT value at an index starts. */
  const startOf = (index: number): string =>
    [1, 2, 4, 8, 16].reduce((sum, width) => {
      const before = (field: Field): boolean =>
        field.index < index && field.direct?.width === width;
      return `${sum} + ${width} * ${countOf("direct", layout, before)}`;
    }, "at");

  const checked = columns?.map(({ field }) => field) ?? layout.fallible;
  const checkDirect = (field: Field): string | undefined =>
    field.direct?.check &&
    `if (${is("direct", field)}) fields[${field.index}].direct.check(source, ${startOf(field.index)});`;
  const checkOffset = (field: Field): string | undefined =>
    field.offset?.check &&
    `if (${field.offset === STRING ? "!ascii && " : ""}${is("offset", field)}) {
const entry = first + 2 * ${countOf("offset", layout, ({ index }) => index < field.index)};
fields[${field.index}].offset.check(source, base + (entry > first ? view.getUint16(entry - 2, true) : 0), base + view.getUint16(entry, true));
}`;

  const fill = ({ field, values }: FixedColumn, c: number): string => {
    const i = field.index;
    return `if (${is("direct", field)}) {
values${c}[row] = view.get${values.constructor.name.slice(0, -5)}(${startOf(i)}, true);
} else if (${is("offset", field)}) break;
states${c}[row] = mask${i >> 4} >> ${30 - 2 * (i & 15)} & 3;`;
  };

  // Stopping a whole head short of the end keeps every read in range.
  return `return (source, cursor, count, columns, inherited) => {
const { view, length } = source;
${each(columns ?? [], (_, c) => `const { states: states${c}, values: values${c} } = columns[${c}];`)}
let { at: done, index: row, starts } = cursor;
try {
for (; row < count && done + ${layout.longestHead + 4} < length; row++) {
let at = done;
${readMasks(layout)}
const first = ${startOf(Infinity)}, base = first + 2 * ${countOf("offset", layout)};
let last = 0, steps = 0;
for (let table = first; table < base; table += 2) {
const end = view.getUint16(table, true);
steps |= end - last;
last = end;
}
if (steps < 0 || base + last > length || base + last - done > ${Math.min(layout.maxFrameBytes, FIRST_WIDE)}) break;
${each(checked, checkDirect)}
${columns ? each(columns, fill) : `const ascii = last > 0 && isAscii(source, base, base + last);\n${each(checked, checkOffset)}`}
if (starts !== undefined) starts[row] = done;
done = base + last;
}
} catch {}
cursor.at = done;
cursor.index = row;
};`;
}
