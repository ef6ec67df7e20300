import { Sink } from "../../bytes/sink.js";
import { Source } from "../../bytes/source.js";
import type { Codec } from "../../codec.js";
import { each } from "../../compile/build.js";
import type { Field, Layout } from "../../definition/layout.js";
import { WIDTHS } from "../../definition/types.js";
import { PilError } from "../../errors/pil-error.js";

/** Whether a field's values, or its elements, have a fixed width. */
export function isFixed({ scalar }: Field): boolean {
  return WIDTHS[scalar] > 0;
}

/** What the source of this file needs in scope. */
export function scalarBindings({ encoder, decoder }: Codec): object {
  const bytes = new Uint8Array(WIDTHS.UUID);
  const [sink, source] = [new Sink(bytes, false), new Source(bytes, Infinity)];
  return { writers: encoder.writers, readers: decoder.readers, sink, source, PilError };
}

/**
 * Source that returns a function, which gives undefined in place of any refusal. In its body,
 * `asRead0(value)` and so on give what a reader would get for a value or element of fixed width.
 */
export function withScalars({ fields }: Layout, parameters: string, body: string): string {
  const asRead = ({ index: i, isArray, selectorBits, scalar }: Field): string => {
    const part = isArray ? "element" : "direct";
    const write = `write${i}(sink, 0, value)`;
    // The two halves of `write` are inlined where the whole is not.
    const end = selectorBits
      ? write
      : `fits${i}(value) ? (put${i}(view, 0, value), ${WIDTHS[scalar]}) : ${write}`;
    return `const { fits: fits${i}, put: put${i}, write: write${i} } = writers[${i}].${part}, read${i} = readers[${i}].${part}.read;
const asRead${i} = (value) => read${i}(source, 0, ${end});`;
  };
  return `const { view } = source;
${each(fields.filter(isFixed), asRead)}
return (${parameters}) => {
try {
${body}
} catch (error) {
if (!(error instanceof PilError)) throw error;
}
};`;
}
