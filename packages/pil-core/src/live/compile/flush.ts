import type { Sink } from "../../bytes/sink.js";
import type { Codec } from "../../codec.js";
import { build, each, withWidths, wordsOf } from "../../compile/build.js";
import type { Field } from "../../definition/layout.js";
import { bindField, maskSource, stateAndDirectValue } from "../../encode/compile/fields.js";
import { selectorBitsOf } from "../../encode/compile/records.js";
import { putNarrow } from "../../encode/numbers.js";
import { SELECTORS } from "../../frame/adaptive.js";
import type { Branch } from "../../nesting/tree.js";
import { childrenOf, member, safeRoot } from "../../patch/compile/objects.js";
import { equal } from "../../patch/equal.js";
import type { Entries } from "../../record/objects.js";
import { sameScalar } from "./change.js";

/**
 * For a row that only a `FastChange` has made different from its twin: writes the patch between them,
 * brings the twin up to date, and returns the frame's end, which is `start` if they were the same.
 */
export type FastFlush = (row: Entries, twin: Entries, sink: Sink, start: number) => number;

/** Generates it. */
export function compileFlush({ layout, encoder }: Codec): FastFlush | undefined {
  const root = safeRoot(layout);
  if (!root) return undefined;
  const direct = layout.fields.filter(({ width }) => width > 0);
  const masks = wordsOf(layout).map((_, w) => `mask${w}`);
  const generate = (): string => `${each(direct, (field) => bindField(field, undefined))}
return (row, twin, sink, start) => {
let ${direct.map(({ index }) => `v${index}`).join()};
${takeChanges(layout.fields, root, "row", "twin")}
sink.ceiling = Infinity;
sink.reserve(start + ${layout.longestHead});
const { bytes, view } = sink;
let ${masks.map((mask) => `${mask} = 0`).join()}, at = start + ${layout.maskBytes};
${withWidths(selectorBitsOf(direct), each(direct, stateAndDirectValue))}
${each(masks, (_, w) => maskSource(layout, w))}
return ${masks.join("|")} ? at : start;
};`;
  const bindings = { writers: encoder.writers, selectors: SELECTORS, putNarrow, equal };
  return build(layout, bindings, generate) as FastFlush | undefined;
}

function takeChanges(fields: readonly Field[], node: Branch, a: string, b: string): string {
  return each(childrenOf(node), (child, i) => {
    const [now, was] = [member(a, child), member(b, child)];
    if (child.kind === "object") {
      return `const ${a}_${i} = ${now}, ${b}_${i} = ${was};
if (${a}_${i}?.constructor === Object) { ${takeChanges(fields, child, `${a}_${i}`, `${b}_${i}`)} }`;
    }
    const field = child.kind === "leaf" ? fields[child.field.index]! : undefined;
    if (!field?.width) return undefined;
    const same = field.values ? "equal" : sameScalar(field);
    return `if (!${same}(${now}, ${was})) v${field.index} = ${was} = ${now};`;
  });
}
