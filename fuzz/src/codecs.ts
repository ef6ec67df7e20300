import type { Definition } from "@pilpack/core";

/** One Definition on both code paths, decoding to plain values, exactly, and without bigints. */
export interface Codecs {
  readonly compiled: Definition;
  readonly plain: Definition;
  readonly compiledExact: Definition;
  readonly plainExact: Definition;
  readonly compiledNarrow: Definition;
  readonly plainNarrow: Definition;
}

/** The codecs of a Definition. */
export function codecsOf(definition: Definition): Codecs {
  const compiled = definition.with({ codegen: true });
  const narrow = compiled.with({ int64: "number", timestamps: "date" });
  return {
    compiled,
    plain: compiled.with({ codegen: false }),
    compiledExact: compiled.with({ exact: true }),
    plainExact: compiled.with({ exact: true, codegen: false }),
    compiledNarrow: narrow,
    plainNarrow: narrow.with({ codegen: false }),
  };
}
