import type { Source } from "../bytes/source.js";
import { buildItem, NOT_PLAIN } from "../cbor/build.js";
import { DynamicScanner, keyProblem } from "../cbor/dynamic.js";
import * as head from "../cbor/heads.js";
import { CborRef } from "../cbor/ref.js";
import { CborScanner, keyCost } from "../cbor/scan.js";
import type { CompileMaker } from "../record/maker.js";
import type { Field, Layout } from "../definition/layout.js";
import { overBudget } from "../errors/limits.js";
import { malformed } from "../errors/pil-error.js";
import { isSteady } from "../nesting/split.js";
import type { Branch } from "../nesting/tree.js";
import { BOX_COST, copyCost, LIST_COST, OBJECT_COST } from "../record/costs.js";
import { isPlainObject, setOwn, type Entries } from "../record/objects.js";
import { readRecentText } from "./recent.js";
import { typeReader, type ReadValue } from "./type-reader.js";
import type { CborPart } from "./types.js";

/** The part of a reader that CBOR fields need. */
export const cbor: CborPart = {
  readerOf: (field, layout, compile) =>
    typeReader((field.isDynamic ? dynamicReader : itemReader)(field, layout, compile), {
      mutable: true,
    }),
  checkOf: (field, layout) =>
    field.isDynamic ? dynamicCheck(field, layout) : itemCheck(field, layout),
  refOf: (validated) => new CborRef(validated),
};

/** Each use reads what it needs from this straight after its own scan. */
const scanner = /* @__PURE__ */ new CborScanner();

/** Longer `@fields` are always read entry by entry, which bounds their keys. */
const SHORT_DYNAMIC = 1 << 16;

function itemCheck({ isArray }: Field, { settings }: Layout): ReadValue {
  return ({ bytes }, start, end) => {
    if (isArray && start < end && bytes[start] === head.NULL) {
      throw malformed("array-null", "Expected an element, found a CBOR null", start);
    }
    scanner.scan(bytes, start, end, settings.maxCborDepth, 0);
  };
}

/** Section 7's CBOR: plain values where they hold an item exactly, and otherwise a CborRef. */
function itemReader(field: Field, layout: Layout, compile?: CompileMaker): ReadValue {
  const { exact, maxCborDepth } = layout.settings;
  const { branch } = field;
  const check = itemCheck(field, layout);
  return (source, start, end) => {
    const first = source.bytes[start];
    // Left plain, these two would be taken for the NULL and ABSENT states.
    if (exact || first === head.NULL || first === head.UNDEFINED) {
      check(source, start, end);
      return copyItem(source, start, end);
    }
    const value = readItem(source, start, end, maxCborDepth, compile);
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

/** Section 7's `@fields`. If it is not all plain, each entry is built alone, so that a tag hides no other. */
function dynamicReader(field: Field, layout: Layout, compile?: CompileMaker): ReadValue {
  const { exact, maxCborDepth } = layout.settings;
  const entries = new DynamicScanner(layout, field, readRecentText);

  /** Keys that are valid and have plain values, in one pass. Undefined for any others. */
  function wholeMap(source: Source, start: number, end: number): Entries | undefined {
    const { budget } = source;
    const map = buildItem(source, start, end, maxCborDepth, compile);
    if (isPlainObject(map) && !Object.keys(map).some((key) => keyProblem(layout, field, key)))
      return map;
    source.budget = budget;
    return undefined;
  }

  return (source, start, end) => {
    // A nested object's rare keys stand among its others, so only their values can stay exact.
    if (exact && !(field.branch && layout.nests)) {
      entries.scan(source, start, end);
      return copyItem(source, start, end);
    }
    const whole = !exact && end - start < SHORT_DYNAMIC && wholeMap(source, start, end);
    if (whole) return whole;
    const object = {};
    let count = 0;
    entries.scan(source, start, end, (key, valueStart, valueEnd) => {
      source.spend(keyCost(count++) + BOX_COST);
      const value = exact
        ? copyItem(source, valueStart, valueEnd)
        : readItem(source, valueStart, valueEnd, maxCborDepth);
      setOwn(object, key, value);
    });
    source.spend(OBJECT_COST);
    return object;
  };
}

function readItem(
  source: Source,
  start: number,
  end: number,
  maxDepth: number,
  compile?: CompileMaker,
): unknown {
  // An item that may pass the limit is measured first, so that a refusal builds nothing.
  const isLong = OBJECT_COST * (end - start) > source.budget;
  if (isLong) scanner.scan(source.bytes, start, end, maxDepth, source.budget);
  const isTooMuch = isLong && scanner.cost > source.budget;
  const value = isTooMuch ? NOT_PLAIN : buildItem(source, start, end, maxDepth, compile);
  if (value !== NOT_PLAIN) return value;
  if (!isLong) scanner.scan(source.bytes, start, end, maxDepth, source.budget);
  if (scanner.isOpaque) return copyItem(source, start, end);
  throw overBudget();
}

function copyItem(source: Source, start: number, end: number): CborRef {
  source.spend(LIST_COST + OBJECT_COST + copyCost(end - start));
  return new CborRef(source.bytes.slice(start, end));
}
