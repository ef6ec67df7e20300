import { codecOf, type Definition } from "../definition.js";
import type { ByField } from "../definition/nested-types.js";
import type { Patch } from "../definition/record-types.js";
import { checkOptions } from "../errors/arguments.js";
import { invalid } from "../errors/pil-error.js";
import type { Entries } from "../record/objects.js";
import { checkEncodes, patcherOf } from "./patcher.js";

/** Options of `diff`. */
export interface DiffOptions<Read> {
  /** Fields to send even if they did not change, such as the record's key. A nested one goes by its path. */
  readonly keep?: readonly ((keyof Read & string) | `${string}.${string}`)[] | undefined;
}

/**
 * The smallest patch that turns `before` into `after`, with the fields to `keep` and any that the
 * Definition requires. Of a nested object it has the leaves that changed, and a list goes whole. It
 * shares values with `after`. No patch can make a field ABSENT again, so that change is refused;
 * but dynamic fields that are all gone are cleared with `{}`.
 */
export function diff<Read, Write, Fields = unknown>(
  definition: Definition<Read, Write> & ByField<Fields>,
  before: NoInfer<Read | Patch<Read, Fields>>,
  after: NoInfer<Read>,
  options?: DiffOptions<NoInfer<Read>>,
): Read;
export function diff<Read, Write, Fields = unknown>(
  definition: Definition<Read, Write> & ByField<Fields>,
  before: NoInfer<Write | Patch<Write, Fields>>,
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
  const { keep = [] } = checkOptions(options, { keep: "array" });
  const patcher = patcherOf(codec);
  const patch = patcher.changes(before, after, patcher.kept(keep));
  if (typeof patch === "string") {
    const detail = "A patch cannot make a field ABSENT; set it to null, or send the whole record";
    throw invalid("patch-removal", detail, patch);
  }
  // Only a patch that encodes is one.
  checkEncodes(codec, patch);
  return patch;
}

/**
 * A new record: `before` with the patch's fields. ABSENT keeps a field, NULL sets it to null, and a
 * supplied `@fields` replaces the whole dynamic set. A nested object with keys merges into the old
 * one. It shares values with both. Either may lack a required field, but the result may not.
 */
export function applyPatch<Read, Write, Fields = unknown>(
  definition: Definition<Read, Write> & ByField<Fields>,
  before: NoInfer<Read | Patch<Read, Fields>>,
  patch: NoInfer<Read | Patch<Read, Fields>>,
): Read;
export function applyPatch<Read, Write, Fields = unknown>(
  definition: Definition<Read, Write> & ByField<Fields>,
  before: NoInfer<Write | Patch<Write, Fields>>,
  patch: NoInfer<Write | Patch<Write, Fields>>,
): Write;
export function applyPatch(
  definition: Definition<unknown, never>,
  before: unknown,
  patch: unknown,
): unknown {
  const codec = codecOf(definition);
  const record = patcherOf(codec).apply(before, patch);
  if (codec.layout.required.length > 0) checkEncodes(codec, record);
  return record;
}
