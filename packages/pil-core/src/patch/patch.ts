import { codecOf, type Definition } from "../definition.js";
import { fieldNamed, type Field, type Layout } from "../definition/layout.js";
import type { Patch } from "../definition/record-types.js";
import { DYNAMIC } from "../definition/types.js";
import { SuppliedFields } from "../encode/supplied.js";
import { checkOptions } from "../errors/arguments.js";
import { invalid } from "../errors/pil-error.js";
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
  const olds = new SuppliedFields(layout);
  const news = new SuppliedFields(layout);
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

/**
 * The smallest patch that turns `before` into `after`, with the fields to `keep` and any that the
 * Definition requires. It shares values with `after`. No patch can make a field ABSENT again, so
 * that change is refused; but dynamic fields that are all gone are cleared with `{}`.
 */
export function diff<Read, Write>(
  definition: Definition<Read, Write>,
  before: NoInfer<Read | Patch<Read>>,
  after: NoInfer<Read>,
  options?: DiffOptions<NoInfer<Read>>,
): Read;
export function diff<Read, Write>(
  definition: Definition<Read, Write>,
  before: NoInfer<Write | Patch<Write>>,
  after: NoInfer<Write>,
  options?: DiffOptions<NoInfer<Read>>,
): Write;
export function diff(
  definition: Definition<unknown, never>,
  before: unknown,
  after: unknown,
  options?: DiffOptions<Entries>,
): unknown {
  const codec = codecOf(definition);
  const { layout } = codec;
  const { keep = [] } = checkOptions(options, { keep: "array" });
  const kept = new Set([...layout.required, ...keep.map((name) => fieldNamed(layout, name))]);
  const patch = {};
  compare(layout, before, after, (field, old, value) => {
    const { name } = field;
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
      (old !== undefined &&
        equal(codec.lossless.asRead(name, old), codec.lossless.asRead(name, value)));
    if (!same || kept.has(field)) setOwn(patch, name, value);
  });
  // Only a patch that encodes is one.
  codec.encoder.one(patch);
  return patch;
}

/**
 * A new record: `before` with the patch's fields. ABSENT keeps a field, NULL sets it to null, and a
 * supplied `@fields` replaces the whole dynamic set. It shares values with both. Either may lack
 * a required field, but the result may not.
 */
export function applyPatch<Read, Write>(
  definition: Definition<Read, Write>,
  before: NoInfer<Read | Patch<Read>>,
  patch: NoInfer<Read | Patch<Read>>,
): Read;
export function applyPatch<Read, Write>(
  definition: Definition<Read, Write>,
  before: NoInfer<Write | Patch<Write>>,
  patch: NoInfer<Write | Patch<Write>>,
): Write;
export function applyPatch(
  definition: Definition<unknown, never>,
  before: unknown,
  patch: unknown,
): unknown {
  const codec = codecOf(definition);
  const { layout } = codec;
  codec.lossless.encoder.one(patch);
  const record: Entries = {};
  compare(layout, before, patch, ({ name, shadows }, old, sent) => {
    const value = sent === undefined ? old : sent;
    if (shadows) setOwn(record, name, value);
    else record[name] = value;
  });
  if (layout.required.length > 0) codec.encoder.one(record);
  return record;
}
