import type { Field, Layout } from "../definition/layout.js";

/** Past this width straight-line code is too long for engines to optimise. */
const WIDEST = 256;
/** Past this width a sparse frame is faster by the plain path, which skips what is ABSENT. */
export const WIDEST_SPARSE = 48;

let refused = false;
let serial = 0;

/**
 * Compiles the source that `generate` gives, with `bindings` in scope, and returns what it
 * returns. Null where code cannot or should not be generated.
 */
export function build(
  layout: Layout,
  bindings: object,
  generate: (layout: Layout) => string,
): unknown {
  if (refused || !layout.settings.codegen || layout.fields.length > WIDEST) return null;
  const names = Object.keys(bindings).join(", ");
  // The serial keeps an engine from sharing one compiled body, and its feedback, between Definitions.
  const source = `"use strict"; // ${serial++}\nconst { ${names} } = bindings;\n${generate(layout)}`;
  try {
    // Field names are the only part of a Definition in the source, and only through `quote`.
    // eslint-disable-next-line @typescript-eslint/no-implied-eval
    return (new Function("bindings", source) as (bindings: object) => unknown)(bindings);
  } catch (error) {
    if (error instanceof SyntaxError) throw error;
    refused = true;
    return null;
  }
}

/** A field's name as a string literal. */
export function quote(field: Field): string {
  return JSON.stringify(field.name);
}

type Line = string | false | undefined;

/** The lines that `line` gives for each item, or the items themselves, less those that are empty. */
export function each<T>(items: readonly T[], line?: (item: T, index: number) => Line): string {
  return (line ? items.map(line) : items).filter(Boolean).join("\n");
}

/** An expression for the selector that a 32-bit `value` of an adaptive field needs. */
export function selectorOf({ direct }: Field, value: string): string {
  return `selectors[Math.clz32(${direct!.signed ? `(${value} ^ ${value} >> 31) << 1` : value})]`;
}
