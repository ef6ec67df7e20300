import { CborRef } from "../cbor/ref.js";
import type { Codec } from "../codec.js";
import type { Field } from "../definition/layout.js";
import { DYNAMIC } from "../definition/types.js";
import { describe } from "../errors/mismatch.js";
import { invalid } from "../errors/pil-error.js";
import { narrowest } from "../forms/written.js";
import { entriesIn } from "../nesting/nest.js";
import { Literal } from "../record/literal.js";
import { getOwn, setOwn, type Entries } from "../record/objects.js";
import type { Match, Plan } from "./plan.js";
import { ANY_CBOR } from "./rewriting.js";
import { fitter, rewriting, type Convert } from "./values.js";

/** Moves values out of and into a record's `@fields`, in place, under the target's names. */
export type MoveDynamic = (record: Entries) => void;

/** The step that moves values across `@fields`. Undefined if the plan moves none. */
export function dynamicMover({ matches, moved }: Plan, to: Codec): MoveDynamic | undefined {
  const promotions = new Map<string, [Match, Convert]>();
  for (const match of matches) {
    for (const key of match.keys) promotions.set(key, [match, promoter(to, match.field)]);
  }
  if (promotions.size === 0 && moved.length === 0) return undefined;
  const target = matches.find(({ field }) => field.name === DYNAMIC)?.field;
  const { exact } = to.layout.settings;

  return (record) => {
    const dynamic = record[DYNAMIC];
    const entries =
      dynamic instanceof CborRef ? entriesIn(dynamic) : (dynamic as Entries | undefined);
    let rest = entries;
    let isChanged = false;
    const keys = entries ? Object.keys(entries) : [];
    if (keys.some((key) => promotions.has(key))) {
      rest = undefined;
      isChanged = true;
      for (const key of keys) {
        const promotion = promotions.get(key);
        if (promotion) promote(record, key, entries![key], ...promotion);
        else setOwn((rest ??= {}), key, entries![key]);
      }
    }
    let isAsRead = !exact;
    for (const field of moved) {
      const value = asEntry(getOwn(record, field.name));
      if (value === undefined) continue;
      setOwn((rest ??= {}), field.name, value);
      isChanged = true;
      isAsRead &&= typeof value !== "object";
    }
    if (isChanged)
      record[DYNAMIC] = rest && target && !isAsRead ? to.asRead(target.name, rest) : rest;
  };
}

/** A field's value, read with 64-bit values as bigints, as an entry of `@fields`. */
function asEntry(value: unknown): unknown {
  return value instanceof Literal ? value.text : narrowest(value);
}

/** How an entry of `@fields` becomes a field's value. */
export function promoter(to: Codec, field: Field): Convert {
  const fit = fitter(to, field);
  const fromText = rewriting(ANY_CBOR, to, field);
  return (entry) => {
    const value = entry instanceof CborRef ? entry.value() : entry;
    if (value === null) return null;
    // CBOR's undefined must not pass for ABSENT.
    if (value === undefined) return fit(CborRef.of(value));
    if (field.type === "CBOR") return fit(entry);
    return [value].flat().some((each) => typeof each === "string") ? fromText(value) : fit(value);
  };
}

function promote(
  record: Entries,
  key: string,
  entry: unknown,
  { field, source }: Match,
  convert: Convert,
): void {
  const hasValue = (name: string): boolean => getOwn(record, name) !== undefined;
  if (hasValue(field.name) || (source && hasValue(source.name))) {
    const detail = `The dynamic field ${describe(key)} is a second value for one field`;
    throw invalid("incompatible", detail, field.name);
  }
  setOwn(record, field.name, convert(entry));
}
