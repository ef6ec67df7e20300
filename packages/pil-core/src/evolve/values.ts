import { CborRef } from "../cbor/ref.js";
import type { Codec } from "../codec.js";
import type { Field } from "../definition/layout.js";
import type { Settings } from "../definition/options.js";
import { TICKS_PER_MS } from "../definition/types.js";
import { describe } from "../errors/mismatch.js";
import { invalid, PilError } from "../errors/pil-error.js";
import { type FieldForm, formOf } from "../forms/table.js";
import { narrowest } from "../forms/written.js";
import { literal, Literal } from "../record/literal.js";
import { needsRewriting, rewriter } from "./rewriting.js";
import { typeChange } from "./widening.js";

/** Turns a value that is neither NULL nor ABSENT into what the target's reader would give. */
export type Convert = (value: unknown) => unknown;

/** Every timestamp type holds this many milliseconds on either side of 1970. */
const SAFE_MS = 9e12;

/** The form that a field's 64-bit values decode to. Undefined for any other type. */
export function decodedAs(
  { scalar }: Field,
  settings: Settings,
): Settings["timestamps"] | undefined {
  if (TICKS_PER_MS[scalar]) return settings.timestamps;
  return scalar === "I64" || scalar === "U64" ? settings.int64 : undefined;
}

function misfit(field: Field, found: unknown): PilError {
  const wanted = field.closed ? "the closed field's dictionary" : field.type;
  return invalid(
    "incompatible",
    `${describe(narrowest(found))} does not fit ${wanted}`,
    field.name,
  );
}

/** Whether a value is one of those that a field's writer would take, but change. */
function wouldChange({ scalar }: Field, value: unknown): boolean {
  if (scalar === "F32") return typeof value === "number" && !Object.is(Math.fround(value), value);
  return scalar === "UUID" && (typeof value !== "string" || /[A-F]/.test(value));
}

/** The rule behind every conversion: a value fits a field if it comes back from it unchanged. */
export function fitter(to: Codec, field: Field): Convert {
  const { exact } = to.layout.settings;
  const isPlainNumber = field.width > 0 && /^(BOOL|F64|[IU](8|16|32))$/.test(field.type);
  const isPlainText = field.type === "STRING" && !field.closed && !(exact && field.values);
  return (value) => {
    if (isPlainText && typeof value === "string") return value;
    if (
      isPlainNumber &&
      !Object.is(value, -0) &&
      to.encoder.writers[field.index]!.direct!.fits(value)
    )
      return value;
    const elements = field.isArray ? value : [value];
    if (!Array.isArray(elements) || elements.some((each) => wouldChange(field, each))) {
      throw misfit(field, value);
    }
    try {
      return to.asRead(field.name, field.isArray ? elements.map(narrowest) : narrowest(value));
    } catch (error) {
      if (!(error instanceof PilError)) throw error;
      throw error.code === "value" ? misfit(field, value) : error.at({ offset: undefined });
    }
  };
}

/** How a field's values become those of its match. Undefined if they stay as they are. */
export function converter(
  from: Codec,
  source: Field,
  to: Codec,
  field: Field,
): Convert | undefined {
  const form = formOf(source);
  if (needsRewriting(form, formOf(field))) return rewriting(form, to, field);
  if (field.type === "STRING") return textConverter(from, source, to, field);
  const isNarrowed = !["same", "widened"].includes(typeChange(source, field));
  const before = decodedAs(source, from.layout.settings);
  const after = decodedAs(field, to.layout.settings);
  const fit = fitter(to, field);
  const each = (convert: Convert): Convert =>
    field.isArray ? (values) => (values as unknown[]).map((value) => convert(value)) : convert;

  if (TICKS_PER_MS[field.scalar] && source.scalar !== field.scalar) {
    const rescale = each(rescaler(source, field));
    const finer = !isNarrowed && !field.isArray && before === after && finerTime(source, field);
    return (value) => (finer ? finer(value) : undefined) ?? fit(rescale(value));
  }
  if (isNarrowed || (before && before !== after)) return fit;
  return !before && after === "bigint" ? each((value) => BigInt(value as number)) : undefined;
}

/** How values of another form become a field's, by the way that they are written. */
export function rewriting(from: FieldForm, to: Codec, field: Field): Convert {
  const rewrite = rewriter(from, formOf(field));
  const asItem: Convert = to.layout.settings.exact
    ? (value) => CborRef.of(value)
    : (value) => value;
  const fit = field.type === "CBOR" ? asItem : fitter(to, field);
  return (value) => {
    const rewritten = rewrite(value);
    if (rewritten === undefined) throw misfit(field, value);
    return fit(rewritten);
  };
}

/** A timestamp in any form, as its type's ticks. */
function ticksOf({ scalar }: Field, value: unknown): bigint {
  return value instanceof Date
    ? BigInt(value.getTime()) * TICKS_PER_MS[scalar]!
    : BigInt(value as number);
}

function rescaler(source: Field, field: Field): Convert {
  const [before, after] = [TICKS_PER_MS[source.scalar]!, TICKS_PER_MS[field.scalar]!];
  return (value) => {
    const scaled = ticksOf(source, value) * after;
    if (scaled % before !== 0n) throw misfit(field, ticksOf(source, value));
    return scaled / before;
  };
}

/** Gives an everyday time in a finer type and the same form, which saves writing and reading it. */
function finerTime(source: Field, field: Field): Convert {
  const factor = TICKS_PER_MS[field.scalar]! / TICKS_PER_MS[source.scalar]!;
  const times = Number(factor);
  return (value) => {
    if (typeof value === "bigint") {
      const ticks = value * factor;
      return BigInt.asIntN(64, ticks) === ticks ? ticks : undefined;
    }
    if (typeof value !== "number") return Math.abs(Number(value)) < SAFE_MS ? value : undefined;
    return Number.isSafeInteger(value * times) ? value * times : undefined;
  };
}

/** Whether two fields have the same dictionary, or both have none. */
export function sameDictionary({ values: a = [] }: Field, { values: b = [] }: Field): boolean {
  return a.length === b.length && a.every((entry, id) => entry === b[id]);
}

function textConverter(from: Codec, source: Field, to: Codec, field: Field): Convert | undefined {
  const { exact } = from.layout.settings;
  const isSame = sameDictionary(source, field);
  if (!field.closed && (!exact || isSame)) return undefined;
  const { ids } = to.encoder.writers[field.index]!;
  return (value) => {
    const text = value instanceof Literal ? value.text : (value as string);
    if (ids && ids[text] === undefined) {
      if (field.closed) throw misfit(field, text);
      return literal(text);
    }
    return isSame ? value : text;
  };
}
