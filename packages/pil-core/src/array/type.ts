import type { Sink } from "../bytes/sink.js";
import type { Source } from "../bytes/source.js";
import { NULL } from "../cbor/heads.js";
import { mismatch } from "../errors/mismatch.js";
import { malformed, PilError } from "../errors/pil-error.js";
import { extendedSize, writeExtended } from "../frame/extended.js";
import { writeSection } from "../frame/section.js";
import { LIST_COST } from "../record/costs.js";
import { readIn, writeIn } from "../types/lanes.js";
import { valueType, type ValueType } from "../types/value-type.js";
import { ArrayScanner } from "./scan.js";

/** Arrays do not nest, and reading runs no caller's code, so one scanner is enough. */
const scanner = new ArrayScanner();

/** Engines keep a longer array as a hash table, at many times the size. */
const LONGEST_DENSE = 2 ** 25;

/** Section 6's ARRAY<T>. */
export function arrayType(element: ValueType): ValueType {
  const { width, cost, check } = element;

  function writeElement(sink: Sink, at: number, value: unknown, index: number): number {
    try {
      if (value === null || value === undefined) throw mismatch("a value", value);
      return writeIn(element, sink, at, value as never);
    } catch (error) {
      if (!(error instanceof PilError)) throw error;
      throw new PilError(error.kind, error.code, `${error.detail}, at element ${index}`);
    }
  }

  const elements = { writeValue: writeElement };

  return valueType({
    cost: LIST_COST,
    mutable: true,

    read(source, start, end) {
      const { bytes } = source;
      scanner.scan(bytes, start, end, width);
      const { count } = scanner;
      source.spend(count * (count > LONGEST_DENSE ? cost + 2 : cost));
      const values = new Array<unknown>(count);
      for (let i = 0; i < count; i++) {
        scanner.next(bytes);
        values[i] = readIn(element, source, scanner.start, scanner.end);
      }
      return values;
    },

    check(source, start, end) {
      scanner.scan(source.bytes, start, end, width);
      for (let i = 0; check && i < scanner.count; i++) {
        scanner.next(source.bytes);
        check(source, scanner.start, scanner.end);
      }
    },

    write(sink, at, values) {
      if (!isList(values)) throw mismatch("an array", values);
      const count = values.length;
      sink.reserve(at + extendedSize(count) + count * width);
      at = writeExtended(sink.view, at, count);
      if (width === 0) return writeSection(sink, at, values, count, elements);
      for (let i = 0; i < count; i++) at = writeElement(sink, at, values[i], i);
      return at;
    },
  });
}

/** Whether this is an array or a typed array. */
export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

/** CBOR as an element, where a null would be taken for a missing element. */
export function cborElementType(cbor: ValueType): ValueType {
  function refuseNull({ bytes }: Source, start: number, end: number): void {
    if (start < end && bytes[start] === NULL) {
      throw malformed("array-null", "Expected an element, found a CBOR null", start);
    }
  }

  return valueType({
    ...cbor,
    read(source, start, end) {
      refuseNull(source, start, end);
      return cbor.read(source, start, end);
    },
    check(source, start, end) {
      refuseNull(source, start, end);
      cbor.check!(source, start, end);
    },
    write(sink, at, value) {
      const end = cbor.write(sink, at, value);
      if (sink.bytes[at] === NULL) throw mismatch("a value", null);
      return end;
    },
  });
}
