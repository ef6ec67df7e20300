import { MEANS, type TextMeaning } from "../forms/meanings.js";
import { type FieldForm, isSameForm } from "../forms/table.js";
import { type Evidence, valuesIn } from "./choose.js";
import { Numbers } from "./numbers.js";
import { Numerals } from "./numerals.js";
import type { Values } from "./values.js";

const WORDS: Record<TextMeaning["kind"], string> = {
  date: "dates",
  time: "times of day",
  local_datetime: "times with no zone",
  offset_datetime: "times with offsets",
  duration: "durations",
  interval: "intervals",
  decimal: "decimals",
};

/** Why a key's values got a form, in words. */
export function reasonFor(form: FieldForm, evidence: Evidence): string {
  const found = valuesIn(evidence);
  const isStored = evidence.stored.some((each) => each.field && isSameForm(each.form, form));
  if (isStored) return "as it is stored";
  if (found.length === 0)
    return evidence.stored.length > 0 ? "it is stored in several types" : "always null";
  const values = form.isArray ? found.map(({ elements }) => elements) : found;
  switch (form.kind) {
    case "boolean":
      return "true or false";
    case "integer":
    case "float": {
      const range = Numbers.rangeOf(values.map(({ numbers }) => numbers));
      return form.type.includes("F32") ? `${range}, all exact in 32 bits` : range;
    }
    case "uuid":
      return "all lower-case UUIDs";
    case "time":
      return "all UTC times";
    case "bytes":
      return "all base64";
    case "text": {
      if (form.means) return `${WORDS[form.means.kind]}, kept as they are spelt`;
      const versions = versionsIn(values);
      if (versions) return `${versions.join(" beside ")} looks like a version`;
      const why = values.map(({ texts }) => texts.whyText).find(Boolean);
      const kinds = kindsIn(values);
      return why ?? (kinds === "text" ? kinds : `${kinds}, kept as text`);
    }
    case "cbor":
      return kindsIn(values) === "arrays"
        ? `arrays of ${kindsIn(values.map(({ elements }) => elements)) || "nothing"}`
        : kindsIn(values);
  }
}

/** Which of two readings a key's texts were given, and how to get the other, if both are possible. */
export function doubtAbout(form: FieldForm, evidence: Evidence): string | undefined {
  if (form.kind !== "text" || evidence.stored.some((each) => isSameForm(each.form, form)))
    return undefined;
  const values = valuesIn(evidence).map((each) => (form.isArray ? each.elements : each));
  const numerals = values.map((each) => each.numerals);
  if (form.means?.kind === "decimal" && numerals.every(({ mayBeVersions }) => mayBeVersions))
    return `is taken for decimals. If they are codes or versions, remove "${MEANS}" from its field in the Definition`;
  const versions = versionsIn(values);
  if (!versions) return undefined;
  const places = Math.max(...numerals.map(({ mostPlaces }) => mostPlaces));
  return `stays text, as ${versions.join(" beside ")} looks like a version. If they are amounts, add "${MEANS}": "decimal(18,${places})" to its field in the Definition`;
}

function versionsIn(values: readonly Values[]): string[] | undefined {
  const areNumerals = values.every(({ meanings }) => meanings.kind === "decimal");
  return areNumerals ? Numerals.versionsIn(values.map(({ numerals }) => numerals)) : undefined;
}

function kindsIn(values: readonly Values[]): string {
  const kinds = [...new Set(values.flatMap(({ kinds }) => [...kinds]))].join(" and ");
  return kinds === "numbers" ? "numbers that no one type holds" : kinds;
}
