import type { Source } from "../../bytes/source.js";
import { build, each } from "../../compile/build.js";
import { frameSource } from "../../decode/compile/frame.js";
import { anyOf, pairsIn } from "../../decode/compile/masks.js";
import { ObjectSource } from "../../decode/compile/objects.js";
import type { FieldReader } from "../../decode/types.js";
import type { Field, Layout } from "../../definition/layout.js";
import { FIRST_WIDE } from "../../frame/extended.js";
import type { Branch } from "../../nesting/tree.js";
import { mergedSource, safeRoot, variablesOf } from "../../patch/compile/objects.js";
import type { Entries } from "../../record/objects.js";

/**
 * Straight-line code that takes an ordinary patch from its frame into a copy of `row`, with no record
 * between, and moves `place` past it. At anything unusual it gives undefined, for the plain path.
 */
export type FastPatch = (
  row: Entries,
  source: Source,
  place: { at: number },
) => Entries | undefined;

/** Generates it. `required` are the fields that a patch may leave out, but not make NULL. */
export function compilePatch(
  layout: Layout,
  readers: readonly FieldReader[],
  required: readonly Field[],
): FastPatch | undefined {
  const root = safeRoot(layout);
  if (!root) return undefined;
  const { fields, branches, nests, maxFrameBytes } = layout;
  const lists = nests ? branches.filter(({ kind }) => kind === "list") : [];
  // What is left for the plain path: own fields, rare keys, and lists that must have certain columns.
  const isUsual = (field: Field): boolean => !nests || !field.branch;
  const read = (field: Field, state: string, end: string): string =>
    isUsual(field) ? `v${field.index} = ${state}Of${field.index}(source, at, ${end});` : "break;";
  const objects = new ObjectSource(layout, readers, "break;");
  const joinColumns = (list: Branch): string => {
    const isStrict = required.some(({ name }) => list.fields.some((field) => field.name === name));
    const join = `let list;\n${objects.list("list", list)}\n${variablesOf(list)[0]!} = list;`;
    return `if ${anyOf("present", list.fields)} { ${isStrict ? "break;" : join} }`;
  };
  const bind = (i: number, state: string): string =>
    `const ${state}Of${i} = readers[${i}].${state}?.read;`;
  const generate = (): string => `${each(fields, (_, i) => bind(i, "direct") + bind(i, "offset"))}
const apply = (row, source, place) => {
const { view } = source, done = place.at, inherited = undefined;
const limit = Math.min(source.length, done + ${Math.min(maxFrameBytes, FIRST_WIDE - 1)});
do {
let ${fields.map(({ index }) => `v${index}`).join()};
${frameSource(layout, {
  direct: (field, width) => read(field, "direct", `at + ${width}`),
  offset: (field) => read(field, "offset", "end"),
  empty: (field, isNull) =>
    `if (${isNull}) ${isUsual(field) && !required.includes(field) ? `v${field.index} = null` : "break"};`,
})}
${each(lists, joinColumns)}
${mergedSource("next", "row", root, "break;")}
place.at = at;
return next;
} while (false);
};
${each(objects.definitions)}
return apply;`;
  return build(layout, { readers, pairsIn }, generate) as FastPatch | undefined;
}
