import { Source } from "../bytes/source.js";
import { DynamicScanner, keyProblem } from "../cbor/dynamic.js";
import { NULL } from "../cbor/heads.js";
import { asInvalid, writeCbor } from "../cbor/write.js";
import type { Field, Layout } from "../definition/layout.js";
import { mismatch } from "../errors/mismatch.js";
import { invalid } from "../errors/pil-error.js";
import { isPlainObject, tagOf } from "../record/objects.js";
import { decodeText } from "../text/read.js";
import { typeWriter, type TypeWriter } from "./type-writer.js";

/** Section 7's CBOR, as a field, an element or `@fields`. */
export function cborWriter(field: Field, layout: Layout): TypeWriter {
  if (field.isDynamic) return dynamicWriter(field, layout);
  const { isArray } = field;
  const depth = layout.settings.maxCborDepth;
  return typeWriter((sink, at, value) => {
    const end = writeCbor(sink, at, value, depth);
    if (isArray && sink.bytes[at] === NULL) throw mismatch("a value", null);
    return end;
  });
}

function dynamicWriter(field: Field, layout: Layout): TypeWriter {
  const depth = layout.settings.maxCborDepth;
  const entries = new DynamicScanner(layout, field, ({ bytes }, start, end) =>
    decodeText(bytes, start, end),
  );
  return typeWriter((sink, at, value) => {
    if (isPlainObject(value)) {
      for (const key in value) {
        const problem = keyProblem(layout, field, key);
        if (problem) throw invalid("value", problem);
      }
      return writeCbor(sink, at, value, depth);
    }
    if (tagOf(value) !== "CborRef") throw mismatch("an object of dynamic fields", value);
    const end = writeCbor(sink, at, value, depth);
    try {
      entries.scan(new Source(sink.bytes), at, end);
    } catch (error) {
      throw asInvalid(error);
    }
    return end;
  });
}
