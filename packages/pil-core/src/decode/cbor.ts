import type { Source } from "../bytes/source.js";
import { DynamicScanner } from "../cbor/dynamic.js";
import * as head from "../cbor/heads.js";
import { decodePlain, suitsCborX } from "../cbor/plain.js";
import { CborRef } from "../cbor/ref.js";
import { CborScanner, keyCost, OPAQUE } from "../cbor/scan.js";
import type { Field, Layout } from "../definition/layout.js";
import { malformed } from "../errors/pil-error.js";
import { isSteady } from "../nesting/split.js";
import type { Branch } from "../nesting/tree.js";
import { BOX_COST, copyCost, LIST_COST, OBJECT_COST } from "../record/costs.js";
import { isPlainObject, setOwn } from "../record/objects.js";
import { readRecentText } from "./recent.js";
import { typeReader, type ReadValue } from "./type-reader.js";
import type { CborPart } from "./types.js";

/** The part of a reader that CBOR fields need. It brings in cbor-x. */
export const cbor: CborPart = {
  readerOf: (field, layout) =>
    typeReader((field.isDynamic ? dynamicReader : itemReader)(field, layout), {
      mutable: true,
    }),
  checkOf: (field, layout) =>
    field.isDynamic ? dynamicCheck(field, layout) : itemCheck(field, layout, new CborScanner()),
  refOf: (validated) => new CborRef(validated),
};

type ScanItem = (source: Source, start: number, end: number, budget?: number) => void;

function itemCheck({ isArray }: Field, { settings }: Layout, scanner: CborScanner): ScanItem {
  return ({ bytes }, start, end, budget = 0) => {
    if (isArray && start < end && bytes[start] === head.NULL) {
      throw malformed("array-null", "Expected an element, found a CBOR null", start);
    }
    scanner.scan(bytes, start, end, settings.maxCborDepth, budget);
  };
}

/** Section 7's CBOR: plain values where they hold an item exactly, and otherwise a CborRef. */
function itemReader(field: Field, layout: Layout): ReadValue {
  const { exact } = layout.settings;
  const { branch } = field;
  const scanner = new CborScanner();
  const scan = itemCheck(field, layout, scanner);
  return (source, start, end) => {
    scan(source, start, end, exact ? 0 : source.budget);
    const first = source.bytes[start];
    // Left plain, these two would be taken for the NULL and ABSENT states.
    if (exact || first === head.NULL || first === head.UNDEFINED)
      return copyItem(source, start, end);
    const value = buildItem(scanner, source, start, end);
    return branch && passesForLeaves(branch, value) ? copyItem(source, start, end) : value;
  };
}

/** Whether an own field's value, left plain, would be taken for one whose leaves have their types. */
function passesForLeaves(branch: Branch, value: unknown): boolean {
  return branch.kind === "list"
    ? isSteady(branch, value) && (value as unknown[]).length > 0
    : isPlainObject(value) && Object.keys(value).length > 0;
}

function dynamicCheck(field: Field, layout: Layout): ReadValue {
  const entries = new DynamicScanner(layout, field, readRecentText);
  return (source, start, end) => entries.scan(source, start, end);
}

/** Section 7's `@fields`. It builds each entry alone, so that a tagged value hides no other. */
function dynamicReader(field: Field, layout: Layout): ReadValue {
  const { exact } = layout.settings;
  const entries = new DynamicScanner(layout, field, readRecentText);
  return (source, start, end) => {
    // A nested object's rare keys stand among its others, so only their values can stay exact.
    if (exact && !field.branch) {
      entries.scan(source, start, end);
      return copyItem(source, start, end);
    }
    const object = {};
    let count = 0;
    entries.scan(source, start, end, (key, scanner, valueStart, valueEnd) => {
      source.spend(keyCost(count++) + BOX_COST);
      const value = exact
        ? copyItem(source, valueStart, valueEnd)
        : buildItem(scanner, source, valueStart, valueEnd);
      setOwn(object, key, value);
    });
    source.spend(OBJECT_COST);
    return object;
  };
}

/** Builds an item that `scanner` has just scanned under the source's budget. */
function buildItem(scanner: CborScanner, source: Source, start: number, end: number): unknown {
  const { bytes, budget } = source;
  const { traits, cost } = scanner;
  if (traits & OPAQUE) return copyItem(source, start, end);
  source.spend(cost);
  return (
    readScalar(scanner, source, start, end) ??
    (suitsCborX(traits)
      ? decodePlain(bytes, start, end, traits)
      : new CborRef(bytes.subarray(start, end)).value(budget))
  );
}

function copyItem(source: Source, start: number, end: number): CborRef {
  source.spend(LIST_COST + OBJECT_COST + copyCost(end - start));
  return new CborRef(source.bytes.slice(start, end));
}

/** An everyday scalar, or else undefined. Handing one to cbor-x would take several times as long. */
function readScalar(scanner: CborScanner, source: Source, start: number, end: number): unknown {
  const { bytes, view } = source;
  const first = bytes[start]!;
  const major = first >> 5;
  if ((first & 31) < 27) {
    if (major === head.TEXT) return readRecentText(source, start + head.headLength(first), end);
    if (major <= head.NEGATIVE) {
      scanner.head(bytes, start, end);
      return major === head.NEGATIVE ? -1 - scanner.argument : scanner.argument;
    }
  }
  if (first === head.FLOAT64) return view.getFloat64(start + 1);
  if (first === head.FLOAT32) return view.getFloat32(start + 1);
  return first === head.TRUE || first === head.FALSE ? first === head.TRUE : undefined;
}
