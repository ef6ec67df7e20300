import type { FieldForm } from "../forms/table.js";
import { type Evidence, valuesIn } from "./choose.js";
import { Numbers } from "./numbers.js";
import type { Values } from "./values.js";

/** Why a key's values got a form, in words. */
export function reasonFor(form: FieldForm, evidence: Evidence): string {
  const found = valuesIn(evidence);
  const isStored = evidence.stored.some(({ field }) => field?.type === form.type);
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

function kindsIn(values: readonly Values[]): string {
  const kinds = [...new Set(values.flatMap(({ kinds }) => [...kinds]))].join(" and ");
  return kinds === "numbers" ? "numbers that no one type holds" : kinds;
}
