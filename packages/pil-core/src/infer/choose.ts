import type { ScalarName, TypeName } from "../definition/types.js";
import { meaningText, MEANS, type TextMeaning } from "../forms/meanings.js";
import { annotationsOf } from "../forms/spelling.js";
import { type FieldForm, formOf, FORMS, isSameForm, widenings } from "../forms/table.js";
import type { Column } from "./column.js";
import { extremesOf, Meanings } from "./meanings.js";
import { Numerals } from "./numerals.js";
import type { StoredColumn } from "./stored.js";
import type { Demands, Values } from "./values.js";

/** All that is known of one key. */
export interface Evidence {
  readonly column: Column | undefined;
  readonly stored: readonly StoredColumn[];
  /** The one of those that is the newest version's field, and is to change as little as it can. */
  readonly newest: StoredColumn | undefined;
}

/**
 * The types that values alone can ask for, the first that fits. Arrays and CBOR come after. Narrower
 * integers would overflow in a query's arithmetic, and U32 still decodes to a number where I64 does not.
 */
const INFERRED = [
  ...["BOOL", "I32", "U32", "I64", "U64", "F32", "F64", "UUID"],
  ...["TIMESTAMP_MS", "TIMESTAMP_US", "TIMESTAMP_NS", "STRING"],
] as ScalarName[];

const RANKS = Object.keys(FORMS);

/** The first form that gives every value back, whatever the unread ones are. */
export function choose(evidence: Evidence, float32: boolean): FieldForm {
  return firstThatFits(evidence, float32, ({ atWorst }) => atWorst);
}

/** Whether reading more of the stored values could lead to another choice. */
export function isInDoubt(evidence: Evidence, float32: boolean): boolean {
  if (evidence.stored.every(({ unread }) => unread.size === 0)) return false;
  const atBest = firstThatFits(evidence, float32, ({ seen }) => seen);
  return !isSameForm(atBest, choose(evidence, float32));
}

/** The values that have really been seen, from every source that has any. */
export function valuesIn({ column, stored }: Evidence): Values[] {
  const all = [...(column ? [column.json, column.cells] : []), ...stored.map(({ seen }) => seen)];
  return all.filter(({ kinds }) => kinds.size > 0);
}

function firstThatFits(
  evidence: Evidence,
  float32: boolean,
  valuesOf: (stored: StoredColumn) => Values,
): FieldForm {
  const { column, stored, newest } = evidence;
  const fits = (form: FieldForm): boolean =>
    (!column || column.fits(form)) &&
    stored.every(
      (each) =>
        isSameForm(each.form, form) ||
        (each.isSuperseded && isSameForm(newest!.form, form)) ||
        valuesOf(each).fit(form, demandsOn(each, evidence)),
    );
  for (const form of candidates(evidence, float32)) if (fits(form)) return form;
  return plainForm("CBOR");
}

function demandsOn({ fate, form }: StoredColumn, { column, stored }: Evidence): Demands {
  // Columns of finer times make the field finer, as no text is there to be spelt as it was.
  const meetsOnlyTypes = !column && stored.some((each) => each.fate === "typed");
  const isInTable = fate === "cells" || (fate === "kept" && column?.isInTable === true);
  return {
    heedsSpelling: fate !== "typed" && !(fate === "kept" && meetsOnlyTypes),
    mayBeText: isInTable && form.kind !== "cbor",
  };
}

/** The forms to try: those that stored fields have, what they widen to, and then any. */
function* candidates(evidence: Evidence, float32: boolean): Generator<FieldForm, void> {
  const { column, stored, newest } = evidence;
  const values = valuesIn(evidence);
  const declared = stored
    .filter(({ field }) => field)
    .sort((a, b) => Number(b === newest) - Number(a === newest) || widestFirst(a.form, b.form));
  const isAllowed = (scalar: ScalarName): boolean =>
    INFERRED.includes(scalar) && (scalar !== "F32" || float32);

  for (const { form } of declared.filter((each) => !mayHoldOnlyNulls(each, evidence))) {
    yield form;
    if (form.scalar === "I32") yield* spellings("U32", form, values);
    for (const scalar of widenings(form.scalar))
      if (scalar === form.scalar || isAllowed(scalar)) yield* spellings(scalar, form, values);
  }
  const hasElements = values.some(
    ({ kinds, elements }) => kinds.has("arrays") && elements.kinds.size > 0,
  );
  const areArrays = values.some(({ kinds }) => kinds.has("arrays"));
  if (values.length > 0 && areArrays === hasElements) {
    const like = plainForm(areArrays ? "ARRAY<STRING>" : "STRING");
    for (const scalar of INFERRED.filter(isAllowed)) yield* spellings(scalar, like, values);
  }
  for (const { form } of declared) yield form;
  if (declared.length > 0 || column?.isInTable) yield plainForm("STRING");
}

/** Within a type the plainest spelling comes first, so that the order of files decides nothing. */
function widestFirst(a: FieldForm, b: FieldForm): number {
  const spelling = (form: FieldForm): number =>
    2 * form.minDecimals + Number(form.omitsLeadingZero || form.omitsZeroFraction || !!form.means);
  return RANKS.indexOf(b.scalar) - RANKS.indexOf(a.scalar) || spelling(a) - spelling(b);
}

/** Text or CBOR is what a field gets while it has only nulls, and any type may follow those. */
function mayHoldOnlyNulls(each: StoredColumn, { stored, newest }: Evidence): boolean {
  const { form, dictionaries, seen } = each;
  if ((form.type !== "STRING" && form.type !== "CBOR") || form.means || seen.kinds.size > 0)
    return false;
  const wasWidened = stored.some(
    (old) => old.isSuperseded && old.field && old.form.type !== form.type,
  );
  return dictionaries.length === 0 && !(each === newest && wasWidened);
}

/** A type in each spelling that could suit some values, starting with that of another form. */
function* spellings(
  scalar: ScalarName,
  like: FieldForm,
  values: readonly Values[],
): Generator<FieldForm, void> {
  const type: TypeName = like.isArray ? `ARRAY<${scalar}>` : scalar;
  const { kind } = FORMS[scalar];
  const singles = values.map((each) => (like.isArray ? each.elements : each));
  if (kind === "text") {
    for (const means of meaningsFor(singles, like.means))
      yield formOf({ type, annotations: { [MEANS]: meaningText(means) } });
  }
  if (kind !== "float" && kind !== "time") {
    yield plainForm(type);
    return;
  }
  const numerals = singles.map((each) => each.numerals);
  const other = {
    minDecimals: Math.max(0, ...numerals.map(({ paddedTo }) => paddedTo)),
    omitsLeadingZero: numerals.some(({ omitsLeadingZero }) => omitsLeadingZero),
    omitsZeroFraction: !like.omitsZeroFraction,
  };
  for (const spelling of [like, other]) {
    yield formOf({ type, annotations: annotationsOf(spelling) });
  }
}

/** The meaning that suits some values, and then one that also suits any value of the meaning that they had. */
function meaningsFor(values: readonly Values[], had: TextMeaning | undefined): TextMeaning[] {
  const all = values.map(({ meanings }) => meanings);
  const worst = new Meanings(new Numerals());
  if (had) for (const text of extremesOf(had)) worst.add(text, had.kind);
  return [all, [...all, worst]].flatMap((some) => Meanings.suiting(some, had) ?? []);
}

const plainForms = new Map<TypeName, FieldForm>();

function plainForm(type: TypeName): FieldForm {
  if (!plainForms.has(type)) plainForms.set(type, formOf({ type, annotations: {} }));
  return plainForms.get(type)!;
}
