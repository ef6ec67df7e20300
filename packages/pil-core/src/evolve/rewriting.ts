import { CborRef } from "../cbor/ref.js";
import { PilError } from "../errors/pil-error.js";
import { type FieldForm, formOf, isNumber } from "../forms/table.js";
import { cborWriterOf, textWriterOf } from "../forms/written.js";
import { Literal } from "../record/literal.js";

// Between forms that hold different kinds of thing, a value goes by the way that it is written.

/** The form of a CBOR value that has no field to itself. */
export const ANY_CBOR = formOf({ type: "CBOR", annotations: {} });

/** Gives what the target's encoder takes, or undefined for a value that would not be written the same. */
export type Rewrite = (value: unknown) => unknown;

/** Whether values must be rewritten on the way from one form to another. */
export function needsRewriting(from: FieldForm, to: FieldForm): boolean {
  return (
    from.isArray !== to.isArray || (from.kind !== to.kind && !(isNumber(from) && isNumber(to)))
  );
}

/** The way from one form's values to another's. */
export function rewriter(from: FieldForm, to: FieldForm): Rewrite {
  const single = singleRewriter(from, to);
  const each: Rewrite = (values) => {
    const elements = Array.isArray(values) ? values.map((value) => single(value)) : [undefined];
    return elements.includes(undefined) ? undefined : elements;
  };
  if (from.type === "CBOR" && to.isArray) return (value) => each(plainOf(value));
  if (to.type === "CBOR") return from.isArray ? each : single;
  if (from.isArray !== to.isArray) return () => undefined;
  return to.isArray ? each : single;
}

function singleRewriter(from: FieldForm, to: FieldForm): Rewrite {
  if (to.kind === "cbor") return cborWriterOf(from);
  if (from.kind !== "cbor" && to.kind === "text") return textWriterOf(from);
  if (from.kind !== "cbor" && from.kind !== "text") return () => undefined;
  const writeBack = from.kind === "cbor" ? cborWriterOf(to) : textWriterOf(to);
  return (given) => {
    const value = plainOf(given) ?? undefined;
    if (typeof value !== "string") return to.kind === "time" ? undefined : value;
    try {
      const read = readText(to, value);
      return writeBack(read) === value && (typeof read !== "string" || !isNumber(to))
        ? read
        : undefined;
    } catch (error) {
      if (error instanceof PilError) return undefined;
      throw error;
    }
  };
}

function readText({ kind, json }: FieldForm, text: string): unknown {
  if (kind === "boolean") return text === "true";
  return kind === "float" ? Number(text) : json.read(text);
}

/** A value without the wrapper that keeps it exact. */
export function plainOf(value: unknown): unknown {
  return value instanceof CborRef ? value.value() : value instanceof Literal ? value.text : value;
}
