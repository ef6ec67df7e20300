import { bitOf, each, wordsOf } from "../../compile/build.js";
import type { Field, Layout } from "../../definition/layout.js";
import type { TreeField } from "../../nesting/tree.js";
import { allows } from "../../frame/mask.js";
import { DIRECT, NULL, OFFSET } from "../../frame/states.js";

/** The bits of those of a word's fields that pass a test. */
export function bits(fields: readonly Field[], test: (field: Field) => unknown = Boolean): number {
  return fields.reduce((word, field) => (test(field) ? word | bitOf(field) : word), 0);
}

/** Counts the bits of a word that has them only at even positions. */
export function pairsIn(word: number): number {
  word = (word + (word >> 2)) & 0x33333333;
  return Math.imul((word + (word >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** The words that `readMasks` defines, each with a bit for the fields in that state. */
type Plane = "direct" | "offset" | "nulls" | "inherits" | "present";

/** An expression for whether a field is in a state. */
export function is(plane: Plane, field: TreeField): string {
  return `${plane}${field.index >> 4} & ${bitOf(field)}`;
}

/** The terms that `term` gives for each word that has some of the fields, and their bits, joined by `|`. */
export function byWord(
  fields: readonly TreeField[],
  term: (w: number, bits: number) => string,
): string {
  const words = new Map<number, number>();
  for (const field of fields)
    words.set(field.index >> 4, (words.get(field.index >> 4) ?? 0) | bitOf(field));
  return Array.from(words, ([w, chosen]) => term(w, chosen)).join(" | ");
}

/** An expression for whether any of some fields, of which there is at least one, is in a state. */
export function anyOf(plane: Plane, fields: readonly TreeField[]): string {
  return `(${byWord(fields, (w, chosen) => `${plane}${w} & ${chosen}`)})`;
}

/** An expression for how many of the fields that pass a test are in a state. */
export function countOf(plane: Plane, layout: Layout, test?: (field: Field) => unknown): string {
  const counts = wordsOf(layout).map((fields, w) => {
    const chosen = bits(fields, test);
    return chosen && `pairsIn(${plane}${w} & ${chosen})`;
  });
  return `(${counts.filter(Boolean).join(" + ") || 0})`;
}

/**
 * Splits the mask at `at` into planes and steps past it. It breaks at a state that cannot be, at a
 * field that is also `inherited`, and at a required one that has no value.
 */
export function readMasks(layout: Layout): string {
  const split = each(wordsOf(layout), (fields, w) => {
    const inMask = (-1 << (32 - 8 * Math.ceil(fields.length / 4))) & 0x55555555;
    const barred = (state: number): number => inMask & ~bits(fields, (f) => allows(f, state));
    const required = bits(fields, (field) => layout.required.includes(field));
    return `const mask${w} = view.getInt32(at + ${4 * w}), common${w} = inherited === undefined ? 0 : inherited.words[${w}];
const high${w} = mask${w} >> 1 & ${inMask}, low${w} = mask${w} & ${inMask};
const direct${w} = high${w} & ~low${w}, offset${w} = high${w} & low${w}, nulls${w} = low${w} & ~high${w};
const inherits${w} = (common${w} | common${w} >> 1) & ${inMask}, present${w} = high${w} | low${w} | inherits${w};
if (direct${w} & ${barred(DIRECT)} | offset${w} & ${barred(OFFSET)} | nulls${w} & ${barred(NULL)}
| (high${w} | low${w}) & inherits${w}${required ? ` | ~(high${w} | common${w} >> 1) & ${required}` : ""}) break;`;
  });
  return `${split}\nat += ${layout.maskBytes};`;
}
