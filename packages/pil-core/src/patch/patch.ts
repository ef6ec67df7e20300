import { layoutOf, type Definition } from "../definition/definition.js";
import type { Field, Layout } from "../definition/layout.js";
import { DYNAMIC } from "../dynamic/type.js";
import { expectIterable } from "../errors/mismatch.js";
import { invalid } from "../errors/pil-error.js";
import { decodeFrame } from "../frame/decode.js";
import { encodeFrame } from "../frame/encode.js";
import { Supplied } from "../record/collect.js";
import { setOwn, type Entries } from "../record/objects.js";
import { equal } from "./equal.js";

/** Options of `diff`. */
export interface DiffOptions<Read> {
  /** Fields to send even if they did not change, such as the record's key. */
  readonly keep?: readonly (keyof Read & string)[] | undefined;
}

type Visit = (field: Field, old: unknown, value: unknown) => void;

/** Visits, in their order, the fields that either record has. ABSENT is undefined. */
function compare(layout: Layout, before: unknown, after: unknown, visit: Visit): void {
  const olds = new Supplied(layout);
  const news = new Supplied(layout);
  const oldCount = olds.collect(before);
  const newCount = news.collect(after);
  const past = layout.fields.length;
  for (let i = 0, k = 0; i < oldCount || k < newCount;) {
    const oldIndex = i < oldCount ? olds.indexes[i]! : past;
    const newIndex = k < newCount ? news.indexes[k]! : past;
    const old = oldIndex <= newIndex ? olds.values[i++] : undefined;
    const value = newIndex <= oldIndex ? news.values[k++] : undefined;
    visit(layout.fields[Math.min(oldIndex, newIndex)]!, old, value);
  }
}

/** A value as a reader would get it, so that `1` and `1n`, or a Date and its time, are one. */
function asRead(layout: Layout, name: string, value: unknown): unknown {
  const frame = encodeFrame(layout, { [name]: value });
  return decodeFrame(layout.lossless, frame, 0, frame.length)[name];
}

/**
 * The smallest patch that turns `before` into `after`, and the fields to `keep`. It shares values
 * with `after`. No patch can make a field ABSENT again, so that change is refused; but dynamic
 * fields that are all gone are cleared with `{}`.
 */
export function diff<Read, Write>(
  definition: Definition<Read, Write>,
  before: NoInfer<Read>,
  after: NoInfer<Read>,
  options?: DiffOptions<NoInfer<Read>>,
): Read;
export function diff<Read, Write>(
  definition: Definition<Read, Write>,
  before: NoInfer<Write>,
  after: NoInfer<Write>,
  options?: DiffOptions<NoInfer<Read>>,
): Write;
export function diff(
  definition: Definition<unknown, never>,
  before: unknown,
  after: unknown,
  options?: DiffOptions<Entries>,
): unknown {
  const layout = layoutOf(definition);
  const kept = new Set(
    Array.from(expectIterable(options?.keep ?? []), (name) => layout.field(name).index),
  );
  const patch = {};
  compare(layout, before, after, ({ index, name }, old, value) => {
    if (value === undefined) {
      if (name !== DYNAMIC) {
        const detail =
          "A patch cannot make a field ABSENT; set it to null, or send the whole record";
        throw invalid("patch-removal", detail, name);
      }
      value = {};
    }
    const same =
      Object.is(old, value) ||
      (old !== undefined && equal(asRead(layout, name, old), asRead(layout, name, value)));
    if (!same || kept.has(index)) setOwn(patch, name, value);
  });
  // Only a patch that encodes is one.
  encodeFrame(layout, patch);
  return patch;
}

/**
 * A new record: `before` with the patch's fields. ABSENT keeps a field, NULL sets it to null, and a
 * supplied `@fields` replaces the whole dynamic set. It shares values with both.
 */
export function applyPatch<Read, Write>(
  definition: Definition<Read, Write>,
  before: NoInfer<Read>,
  patch: NoInfer<Read>,
): Read;
export function applyPatch<Read, Write>(
  definition: Definition<Read, Write>,
  before: NoInfer<Write>,
  patch: NoInfer<Write>,
): Write;
export function applyPatch(
  definition: Definition<unknown, never>,
  before: unknown,
  patch: unknown,
): unknown {
  const layout = layoutOf(definition);
  encodeFrame(layout, patch);
  const record: Entries = {};
  compare(layout, before, patch, ({ name, shadows }, old, sent) => {
    const value = sent === undefined ? old : sent;
    if (shadows) setOwn(record, name, value);
    else record[name] = value;
  });
  return record;
}
