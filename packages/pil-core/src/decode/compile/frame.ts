import { each, type Line } from "../../compile/build.js";
import type { Field, Layout } from "../../definition/layout.js";
import { countOf, is, readMasks } from "./masks.js";

/** What generated code does on its way through a frame. Any of it may `break` to give the frame up. */
export interface FrameSteps {
  /** Once the masks are known. */
  readonly afterMasks?: Line;
  /** For a DIRECT value at `at`. `width` is an expression for its length. */
  readonly direct?: (field: Field, width: string) => Line;
  /** Once the variable section is known to lie from `base` to `frameEnd`. */
  readonly beforeVariable?: Line;
  /** Before each field that can be OFFSET, whatever its state. `previous` is the last such field. */
  readonly beforeField?: (field: Field, previous: Field | undefined) => Line;
  /** For an OFFSET value from `at` to `end`. */
  readonly offset?: (field: Field) => Line;
  /** For a field with no value in this frame. `isNull` is an expression: NULL, or else ABSENT. */
  readonly empty?: (field: Field, isNull: string) => Line;
}

/**
 * Section 3 as statements for the body of a loop labelled `frames`. They go through the frame at `done` in `view`,
 * and leave `at` on its end. They break at a frame that passes `limit` or is in any way unusual.
 * The layout's `longestHead` and four more bytes must be there to read, and no End Offset be wide.
 */
export function frameSource(layout: Layout, steps: FrameSteps): string {
  return each([
    "let at = done;",
    readMasks(layout),
    steps.afterMasks,
    widthMask(layout),
    directValues(layout, steps),
    variableValues(layout, steps),
  ]);
}

function widthMask(layout: Layout): Line {
  if (!layout.adaptive) return undefined;
  const counts = [0, 1].map((n) => countOf("direct", layout, (field) => field.selectorBits > n));
  return `const widths = at, selectorBits = ${counts.join(" + ")};
let bit = 0;
at += selectorBits + 7 >> 3;
if (selectorBits & 7 && view.getUint8(at - 1) << (selectorBits & 7) & 255) break;`;
}

function otherwise(field: Field, { empty }: FrameSteps): Line {
  return empty?.(field, is("nulls", field));
}

function directValues(layout: Layout, steps: FrameSteps): string {
  return each(layout.fields, (field) => {
    if (field.width === 0) return undefined;
    const width = field.selectorBits > 0 ? "width" : String(field.width);
    // Bytes past the limit may be stale, and must not be given the chance to throw. No float can.
    const guard = !field.type.startsWith("F") && `if (at + ${width} > limit) break;`;
    const body = each([
      readSelector(field),
      guard,
      steps.direct?.(field, width),
      `at += ${width};`,
    ]);
    const empty = !field.isVariable && otherwise(field, steps);
    return `if (${is("direct", field)}) {\n${body}\n}${empty ? ` else { ${empty} }` : ""}`;
  });
}

function readSelector({ selectorBits: size, width }: Field): Line {
  if (size === 0) return undefined;
  return `const selector = view.getUint16(widths + (bit >> 3)) >> ${16 - size} - (bit & 7) & ${2 * size - 1};
const width = 1 << selector;
if (width > ${width}) break;
bit += ${size};`;
}

function variableValues(layout: Layout, steps: FrameSteps): string {
  const fields = layout.fields.filter(({ isVariable }) => isVariable);
  if (fields.length === 0) return "if (at > limit) break;";
  return `let table = at;
const base = at += 2 * ${countOf("offset", layout)};
const frameEnd = base === table ? base : base + view.getUint16(base - 2, true);
if (frameEnd > limit) break;
${each([steps.beforeVariable, ...fields.flatMap((field, i) => [steps.beforeField?.(field, fields[i - 1]), variableValue(field, steps)])])}`;
}

function variableValue(field: Field, steps: FrameSteps): string {
  const empty = otherwise(field, steps);
  const unlessDirect = field.width > 0 ? `if (!(${is("direct", field)})) ` : "";
  return `if (${is("offset", field)}) {
const end = base + view.getUint16(table, true);
if (end < at || end > frameEnd) break;
${each([steps.offset?.(field), "at = end;"])}
table += 2;
}${empty ? ` else ${unlessDirect}{ ${empty} }` : ""}`;
}

/**
 * Section 6: a loop over the array from `at` to `end`, whose elements are `width` bytes each or vary.
 * `before` knows the `length`, and `step` has element `i` lying from `from` to `to`.
 */
export function eachElement(width: number, before: string, step: string): string {
  return `const length = view.getUint16(at, true), first = at + 2${width ? "" : " + 2 * length"};
if (first + ${width} * length > end) break;
${before}
let from = first;
for (let i = 0; i < length; i++) {
const to = ${width ? `from + ${width}` : "first + view.getUint16(at + 2 + 2 * i, true)"};
if (to < from || to > end) break frames;
${step}
from = to;
}
if (from !== end) break;`;
}
