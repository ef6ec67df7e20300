import type { Field, Layout } from "../definition/layout.js";
import type { ObjectNode, TreeNode } from "../nesting/tree.js";

/** Past this width straight-line code is too long for engines to optimise. */
export const WIDEST = 256;
/** Past so many fields, objects and lists, even code in pieces takes too long to compile. */
const WIDEST_IN_PIECES = 8192;
/** V8 optimises no function of over 60 kB of bytecode. */
const LONGEST_FUNCTION = 56_000;
/** Past this width a sparse frame is faster by the plain path, which skips what is ABSENT. */
export const WIDEST_SPARSE = 48;

/** Turns source into functions, where the platform allows that. */
class Compiler {
  #allowed: boolean | undefined;
  #serial = 0;

  /** It asks once, as each refusal by a Content-Security-Policy is reported. */
  get allowed(): boolean {
    try {
      this.#allowed ??= this.run("return true;", {}) as true;
    } catch {
      this.#allowed = false;
    }
    return this.#allowed;
  }

  /** Runs statements with `bindings` in scope, and returns what they return. */
  run(body: string, bindings: object): unknown {
    const names = Object.keys(bindings).join(", ");
    // The serial keeps an engine from sharing one compiled body, and its feedback, between Definitions.
    const source = `"use strict"; // ${this.#serial++}\nconst { ${names} } = bindings;\n${body}`;
    // eslint-disable-next-line @typescript-eslint/no-implied-eval -- only field names enter, through `quote`
    return (new Function("bindings", source) as (bindings: object) => unknown)(bindings);
  }
}

const compiler = new Compiler();

/**
 * Compiles the source that `generate` gives, with `bindings` in scope, and returns what it returns.
 * Undefined where code cannot or should not be generated. A mistake in the source throws.
 */
export function build(
  layout: Layout,
  bindings: object,
  generate: () => string,
  inPieces = false,
): unknown {
  const { settings, fields, branches } = layout;
  const fits = inPieces
    ? fields.length + branches.length <= WIDEST_IN_PIECES
    : fields.length <= WIDEST;
  const wanted = settings.codegen && fits;
  return wanted ? compiled(bindings, generate) : undefined;
}

/** The same for code that no Definition decides. */
export function compiled(bindings: object, generate: () => string): unknown {
  return compiler.allowed ? compiler.run(generate(), bindings) : undefined;
}

/** Whether one function would be too long for a layout's records, so that its code comes in pieces. */
export function isWide({ fields, branches }: Layout): boolean {
  const bytecodeOf = ({ width, isVariable, isArray, selectorBits }: Field): number =>
    (width && 220) + (selectorBits && 350) + (isArray ? 1000 : isVariable ? 500 : 0);
  return (
    fields.reduce((sum, field) => sum + bytecodeOf(field), 450 * branches.length) > LONGEST_FUNCTION
  );
}

/** Some items in consecutive groups of a size. */
export function inGroups<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, k) =>
    items.slice(size * k, size * k + size),
  );
}

/** The shape of a layout's records. A flat one has a leaf for each field. */
export function rootOf({ nests, fields }: Layout): ObjectNode {
  if (nests) return nests;
  const leaves = fields.map((field): [string, TreeNode] => [
    field.name,
    { kind: "leaf", key: field.name, name: field.name, field },
  ]);
  return { kind: "object", key: "", name: "", children: new Map(leaves), fields: [...fields] };
}

/** A field's name as a string literal. */
export function quote(field: Field): string {
  return JSON.stringify(field.name);
}

/** A line of source, or nothing. */
export type Line = string | false | undefined;

/** The lines that `line` gives for each item, or the items themselves, less those that are empty. */
export function each<T>(items: readonly T[], line?: (item: T, index: number) => Line): string {
  return (line ? items.map(line) : items).filter(Boolean).join("\n");
}

/** An expression for the selector that a 32-bit `value` of an adaptive field needs. */
export function selectorOf({ signed }: Field, value: string): string {
  return `selectors[Math.clz32(${signed ? `(${value} ^ ${value} >> 31) << 1` : value})]`;
}

// Generated code holds the state mask as big-endian words of sixteen fields.

/** The fields of each word. */
export function wordsOf({ fields }: Layout): Field[][] {
  return inGroups(fields, 16);
}

/** The low bit of a field's state in its word. */
export function bitOf({ index }: Pick<Field, "index">): number {
  return 1 << (30 - 2 * (index & 15));
}

/** Makes room for a width mask before `body`, and writes its last byte after. `counts` add up to its bits. */
export function withWidths(counts: readonly string[], body: string): string {
  if (counts.length === 0) return body;
  return `let widths = at, waiting = 0, bits = 0;
at += ${counts.join(" + ")} + 7 >> 3;
${body}
if (bits > 0) bytes[widths] = waiting << 8 - bits;`;
}
