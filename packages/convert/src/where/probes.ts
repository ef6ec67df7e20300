import { CborRef } from "@pilpack/core";
import { WIDTHS } from "@pilpack/core/evolve";
import { formOf, textWriterOf } from "@pilpack/core/forms";
import { DIRECT, NULL } from "@pilpack/core/stage";
import { anyElement, bytesTest, entryTest } from "./bytes.js";
import type { Condition } from "./condition.js";
import type { Source } from "./sources.js";
import { looseTest, operandOf, textTest } from "./values.js";

// What a field says of a condition, as bits.

/** It has a value there that is not null. */
export const HAS = 1;
/** That value, or an element of it, is a hit. */
export const HIT = 2;
/** Its CBOR has shown that the condition makes sense: it has the key, with a value that can be compared. */
export const SUITS = 4;

/** Tests one field that is not ABSENT. */
export interface Probe {
  readonly index: number;
  /** What its type wants instead, if that rules the condition out. Undefined if it suits, or may. */
  readonly refusal?: string | undefined;
  /** Whether its type alone shows that the condition makes sense. */
  readonly suits: boolean;
  readonly ofValue: (value: unknown) => number;
  /** The same from a frame's bytes, or -1 to have the value decoded. */
  readonly ofBytes: (state: number, view: DataView, at: number, length: number) => number;
}

export function probeOf(source: Source, condition: Condition): Probe {
  const { field, role, keys, isBranch } = source;
  const { index } = field;
  const form = formOf(field);
  const isNullTest = condition.text === null;
  const refusal = isNullTest ? undefined : "only null, as it is an object or a list";
  if (role === "object" || role === "list") {
    // A leaf that is null still makes its object, but columns are null only if their list is.
    const ofNull = role === "object" ? HAS : 0;
    const ofValue = (value: unknown): number => (value === null ? ofNull : HAS);
    return {
      index,
      refusal,
      suits: isNullTest,
      ofValue,
      ofBytes: (state) => (state === NULL ? ofNull : HAS),
    };
  }
  if (form.kind === "cbor") {
    const hits = isNullTest ? () => false : looseTest(condition);
    const ofValue = (value: unknown): number =>
      role === "column" && Array.isArray(value)
        ? value.reduce((bits: number, each) => bits | within(each, keys, hits), 0)
        : within(value, keys, hits);
    const suits = keys.length === 0 && (isNullTest || !isBranch);
    return { index, suits, ofValue, ofBytes: (state) => (state === NULL ? 0 : -1) };
  }

  const found = isNullTest || isBranch ? undefined : operandOf(form, condition);
  // Text that has drifted from times is still compared, if another version has them as such.
  const [hitsText, textOf] = [
    !isNullTest && form.kind === "text" && !form.means && textTest(condition),
    textWriterOf(form),
  ];
  const fallback = hitsText ? { hits: (value: unknown) => hitsText(textOf(value)) } : undefined;
  const operand = typeof found === "object" ? found : found && fallback;
  const single = operand ? bytesTest(form, condition, operand) : () => 0;
  const test = form.isArray ? anyElement(single, WIDTHS[form.scalar]) : single;
  const ofEntry = field.values && operand ? entryTest(field.values, operand) : test;
  return {
    index,
    refusal: isBranch ? refusal : typeof found === "string" ? found : undefined,
    suits: isNullTest || typeof found === "object",
    ofValue(value) {
      const values = value === null ? [] : form.isArray ? (value as unknown[]) : [value];
      const has = role === "column" ? values.length > 0 : value !== null;
      return (has ? HAS : 0) | (operand && values.some(operand.hits) ? HIT : 0);
    },
    ofBytes(state, view, at, length) {
      if (state === NULL || (role === "column" && view.getUint16(at, true) === 0)) return 0;
      const verdict = (state === DIRECT ? ofEntry : test)(view, at, length);
      return verdict < 0 ? -1 : HAS | (verdict * HIT);
    },
  };
}

/** What lies at some keys within CBOR. Arrays on the way are searched through. */
function within(
  given: unknown,
  keys: readonly string[],
  hits: (value: unknown) => boolean | undefined,
): number {
  const value = given instanceof CborRef ? given.value() : given;
  if (keys.length === 0) {
    if (value === null || value === undefined) return SUITS;
    const verdicts = (Array.isArray(value) ? (value as unknown[]) : [value]).map(hits);
    const suits = verdicts.length === 0 || verdicts.some((verdict) => verdict !== undefined);
    return HAS | (verdicts.includes(true) ? HIT : 0) | (suits ? SUITS : 0);
  }
  if (Array.isArray(value))
    return value.reduce((bits: number, each) => bits | within(each, keys, hits), 0);
  if (typeof value !== "object" || value === null || !Object.hasOwn(value, keys[0]!)) return 0;
  return within((value as Record<string, unknown>)[keys[0]!], keys.slice(1), hits);
}
