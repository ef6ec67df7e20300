import { mismatch } from "../errors/mismatch.js";
import { PilError } from "../errors/pil-error.js";
import { extendedSize, writeExtended } from "../frame/extended.js";
import { writeSection, type ValueWriter } from "./section.js";
import { typeWriter, type TypeWriter } from "./type-writer.js";

/** Section 6's ARRAY<T>. */
export function arrayWriter(element: TypeWriter): TypeWriter {
  const { width } = element;

  const elements: ValueWriter = {
    writeValue(sink, at, value, index) {
      try {
        if (value === null || value === undefined) throw mismatch("a value", value);
        return element.write(sink, at, value);
      } catch (error) {
        if (!(error instanceof PilError)) throw error;
        throw new PilError(error.kind, error.code, `${error.detail}, at element ${index}`);
      }
    },
  };

  return typeWriter((sink, at, values) => {
    if (!isList(values)) throw mismatch("an array", values);
    const count = values.length;
    sink.reserve(at + extendedSize(count) + count * width);
    at = writeExtended(sink.bytes, at, count);
    if (width === 0) return writeSection(sink, at, values, count, elements);
    for (let i = 0; i < count; i++) at = elements.writeValue(sink, at, values[i], i);
    return at;
  });
}

/** Whether this is an array or a typed array. */
export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}
