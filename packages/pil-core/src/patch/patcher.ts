import { borrowSink } from "../bytes/sink.js";
import type { Codec } from "../codec.js";
import { Deferred } from "../compile/deferred.js";
import { fieldNamed } from "../definition/layout.js";
import { mismatch } from "../errors/mismatch.js";
import { isRecordLike, setOwn, type Entries } from "../record/objects.js";
import { changes, eachField, fieldsOf, type Changes, type Kept } from "./changes.js";
import { compileDiff, compileMerge, type FastDiff, type FastMerge } from "./compile/patches.js";
import { equal } from "./equal.js";
import { merge } from "./merge.js";

/** Makes and applies a codec's patches, by generated code where it can and otherwise by the plain path. */
export class Patcher {
  readonly #codec: Codec;
  readonly #diff: Deferred<FastDiff>;
  readonly #merge: Deferred<FastMerge>;
  /** The last names that were to be kept, as a program mostly gives the same ones. */
  #last: { names: readonly string[]; kept: Kept } | undefined;

  constructor(codec: Codec) {
    this.#codec = codec;
    this.#diff = new Deferred(() => compileDiff(codec), codec.eager);
    this.#merge = new Deferred(() => compileMerge(codec.layout), codec.eager);
  }

  /** The required fields, and those of some names. The name of an object or list stands for all of its fields. */
  kept(names: readonly string[]): Kept {
    if (this.#last && equal(this.#last.names, names)) return this.#last.kept;
    const { layout } = this.#codec;
    const named = names.flatMap((name) => {
      const branch = layout.nests && layout.branches.find((each) => each.name === name);
      return branch ? fieldsOf(branch) : [fieldNamed(layout, name)];
    });
    const kept = layout.fields.map((): true | undefined => undefined);
    for (const { index } of [...layout.required, ...named]) kept[index] = true;
    this.#last = { names: [...names], kept };
    return kept;
  }

  /** What changed. The patch is yet to be checked. Records that `areDecoded` have one form for each value. */
  changes(before: unknown, after: unknown, kept: Kept, areDecoded = false): Changes {
    const fast = this.#diff.get()?.(before, after, kept, areDecoded);
    return fast ?? changes(this.#codec, before, after, kept);
  }

  /** `before` with a patch. It checks the patch, and not the result. */
  apply(before: unknown, patch: unknown): Entries {
    checkEncodes(this.#codec.lossless, patch);
    return this.#merge.get()?.(before, patch) ?? this.#plainMerge(before, patch as Entries);
  }

  #plainMerge(before: unknown, patch: Entries): Entries {
    const { layout } = this.#codec;
    if (!isRecordLike(before)) throw mismatch("a record", before);
    if (layout.nests) return merge(layout.nests, before, patch);
    // This way takes time for the keys that are there, however many fields there are.
    const record: Entries = {};
    eachField(layout, before, patch, ({ name, shadows }, old, sent) => {
      const value = sent === undefined ? old : sent;
      if (shadows) setOwn(record, name, value);
      else record[name] = value;
    });
    return record;
  }
}

const patchers = new WeakMap<Codec, Patcher>();

/** A codec's one Patcher. */
export function patcherOf(codec: Codec): Patcher {
  let patcher = patchers.get(codec);
  if (!patcher) patchers.set(codec, (patcher = new Patcher(codec)));
  return patcher;
}

/** Refuses a record that does not encode, without the cost of a buffer for its frame. */
export function checkEncodes({ encoder }: Codec, record: unknown): void {
  const sink = borrowSink();
  try {
    encoder.write(record, sink, 0);
  } finally {
    sink.release();
  }
}
