import type { FieldDescription } from "../definition/document.js";
import { floatToJson } from "../json/number.js";
import { Literal } from "../record/literal.js";
import { arrayOf, dictionaryOf, type JsonForm } from "./json.js";
import { padDecimals } from "./spelling.js";
import { type FieldForm, formOf } from "./table.js";

// How a field writes its values: in JSON, in a table's cell, and once it has widened to CBOR.

/** The JSON form of a field's values. */
export function jsonFormOf(field: Omit<FieldDescription, "name">): JsonForm {
  if (field.values) return dictionaryOf(field.values);
  const form = formOf(field);
  const single = { read: form.json.read, write: jsonWriterOf(form) };
  return form.isArray ? arrayOf(single) : single;
}

function jsonWriterOf({
  json: { write },
  minDecimals,
  omitsZeroFraction,
}: FieldForm): JsonForm["write"] {
  if (omitsZeroFraction) return (value) => write(value).replace(/\.0+Z/, "Z");
  if (minDecimals === 0) return write;
  return (value) =>
    Number.isFinite(value) ? padDecimals(write(value), minDecimals) : write(value);
}

/** Gives one value, or one element, as a table's cell has it. It is not for CBOR. */
export function textWriterOf(form: FieldForm): (value: unknown) => string {
  if (form.kind === "text")
    return (value) => (value instanceof Literal ? value.text : (value as string));
  const write = jsonWriterOf(form);
  return (value) => {
    const json = write(value as never);
    if (json.startsWith('"')) return json.slice(1, -1);
    return form.omitsLeadingZero ? json.replace(/^(-?)0\./, "$1.") : json;
  };
}

/** A bigint as a number if one holds it, which is how CBOR reads and narrow types are written. */
export function narrowest(value: unknown): unknown {
  return typeof value === "bigint" && Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

/** Gives one value, or one element, as the CBOR that is written the same: 315.70 only as text. */
export function cborWriterOf(form: FieldForm): (value: unknown) => unknown {
  const textOf = textWriterOf(form);
  switch (form.kind) {
    case "boolean":
    case "integer":
    case "cbor":
      return narrowest;
    case "float":
      return (value) => {
        const text = textOf(value);
        return Number.isFinite(value) && text === floatToJson(value as number) ? value : text;
      };
    case "time":
      return (value) => {
        const text = textOf(value);
        return text.endsWith("Z") ? text : narrowest(BigInt(text));
      };
    case "uuid":
    case "bytes":
    case "text":
      return textOf;
  }
}
