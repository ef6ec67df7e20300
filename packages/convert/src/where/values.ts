import {
  countAt,
  type FieldForm,
  quantityOf,
  type TextMeaning,
  textWriterOf,
} from "@pilpack/core/forms";
import { acceptorOf, type Condition } from "./condition.js";

// What a condition makes of one decoded value. `bytes.ts` does the same for the usual ones, sooner.

export type Quantity = NonNullable<ReturnType<typeof quantityOf>>;

/** A condition's value as a field's form reads it. */
export interface Operand {
  /** Whether a value, or one element, is a hit. */
  readonly hits: (value: unknown) => boolean;
  /** For numbers, times and meanings: a time in seconds, and a date in days. */
  readonly quantity?: Quantity;
}

const NUMBER = /^([-+]?)(\d*)(?:\.(\d*))?(?:e([-+]?\d{1,3}))?$/i;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** What to write instead, for each kind of value. */
const WANTED = {
  boolean: "true or false, with = or !=",
  number: "a number",
  uuid: "a UUID",
  bytes: "only null",
  text: 'text; write "now" in quotes for that word',
  date: "a date, such as 2024-12-31 or now-7d",
  time: "a time of day, such as 23:59",
  local_datetime: "a date, or a time with no zone, such as 2024-12-31T23:59",
  offset_datetime: "a date, or a time such as 2024-12-31T23:59Z or now-1h",
  duration: "a duration, such as PT90S",
  interval: "an interval, such as P1M2DT3S, with = or !=",
  decimal: "a number",
};

/** The operand for a form other than CBOR, or else what the form wants. */
export function operandOf(form: FieldForm, condition: Condition): Operand | string {
  const { operator, fromNow } = condition;
  const text = condition.text!;
  const accepts = acceptorOf(operator);
  const textOf = textWriterOf(form);
  const isEquality = operator === "=" || operator === "!=";
  const byOrder = (quantity: Quantity, of: (value: never) => Quantity | undefined): Operand => ({
    quantity,
    hits: (value) => accepts(orderOf(of(value as never), quantity)),
  });

  if (operator === "~" && form.kind !== "text" && form.kind !== "uuid")
    return "= != < <= > or >=, as ~ is for text";
  switch (form.kind) {
    case "boolean":
      return isEquality && /^(?:true|false)$/.test(text)
        ? { hits: (value) => String(value) === text }
        : WANTED.boolean;
    case "integer": {
      const number = numberIn(text);
      return number
        ? byOrder(number, (value: number | bigint) => ({ count: BigInt(value), places: 0 }))
        : WANTED.number;
    }
    case "float": {
      if (!numberIn(text) && !/^-?Infinity$/.test(text)) return WANTED.number;
      const number = floatIn(text, form.bits);
      return { hits: (value) => accepts(value === number ? 0 : (value as number) - number) };
    }
    case "time": {
      const time = meantBy("offset_datetime", condition);
      const places = form.digits;
      return time ? byOrder(time, (count: bigint) => ({ count, places })) : WANTED.offset_datetime;
    }
    case "uuid": {
      const hits = textTest({ ...condition, text: text.toLowerCase() });
      return operator === "~" || UUID.test(text)
        ? { hits: (value) => hits(value as string) }
        : WANTED.uuid;
    }
    case "text": {
      const kind = operator === "~" ? undefined : form.means?.kind;
      if (!kind) {
        const hits = textTest(condition);
        return fromNow === undefined || isEquality || operator === "~"
          ? { hits: (value) => hits(textOf(value)) }
          : WANTED.text;
      }
      const quantity = isEquality || kind !== "interval" ? meantBy(kind, condition) : undefined;
      return quantity
        ? byOrder(quantity, (value) => quantityOf(kind, textOf(value)))
        : WANTED[kind];
    }
    case "bytes":
    case "cbor":
      return WANTED.bytes;
  }
}

/** For CBOR and dynamic fields, where each value says how it is compared. It gives undefined if it cannot be. */
export function looseTest(condition: Condition): (value: unknown) => boolean | undefined {
  const { operator, isQuoted } = condition;
  const text = condition.text!;
  const accepts = acceptorOf(operator);
  const number = isQuoted || operator === "~" ? undefined : numberIn(text);
  const isFlag = !isQuoted && /^(?:true|false)$/.test(text) && /^!?=$/.test(operator);
  const hitsText = textTest(condition);
  return (value) => {
    if (typeof value === "string") {
      // Money that was a decimal in its column is only text here.
      const decimal = number && quantityOf("decimal", value);
      return decimal ? accepts(orderOf(decimal, number)) : hitsText(value);
    }
    if (typeof value === "boolean") return isFlag ? String(value) === text : undefined;
    if (!number) return undefined;
    if (typeof value === "number" && !Number.isSafeInteger(value))
      return accepts(value - Number(text));
    if (typeof value !== "number" && typeof value !== "bigint") return undefined;
    return accepts(orderOf({ count: BigInt(value), places: 0 }, number));
  };
}

/** The instant that a condition compares text with, if it is one. A field of times may have drifted to text. */
export function instantIn(condition: Condition): Quantity | undefined {
  const { operator, fromNow, text } = condition;
  if (fromNow === undefined)
    return operator === "~" ? undefined : quantityOf("offset_datetime", text!);
  return /[<>]/.test(operator) ? meantBy("offset_datetime", condition) : undefined;
}

/** Text is ordered by its code points. Beside an instant, only text that is one can be a hit. */
export function textTest(condition: Condition): (value: string) => boolean {
  const text = condition.text!;
  if (condition.operator === "~") return (value) => value.includes(text);
  const accepts = acceptorOf(condition.operator);
  const instant = instantIn(condition);
  if (instant) return (value) => accepts(orderOf(quantityOf("offset_datetime", value), instant));
  return (value) => {
    let at = 0;
    while (at < value.length && value[at] === text[at]) at++;
    return accepts((value.codePointAt(at) ?? -1) - (text.codePointAt(at) ?? -1));
  };
}

export function floatIn(text: string, bits: number): number {
  return bits === 32 ? Math.fround(Number(text)) : Number(text);
}

function numberIn(text: string): Quantity | undefined {
  const [, sign = "", whole = "", fraction = "", exponent = "0"] = NUMBER.exec(text) ?? [];
  if (whole + fraction === "") return undefined;
  const places = fraction.length - Number(exponent);
  const count = BigInt(sign + whole + fraction) * 10n ** BigInt(Math.max(0, -places));
  return { count, places: Math.max(0, places) };
}

/** A date stands for its midnight, and for a date, `now` is the day in UTC. */
function meantBy(kind: TextMeaning["kind"], { text, fromNow }: Condition): Quantity | undefined {
  if (kind === "decimal") return numberIn(text!);
  if (fromNow !== undefined) {
    if (kind === "date") return { count: BigInt(Math.floor(fromNow / 864e5)), places: 0 };
    return kind === "offset_datetime" ? { count: BigInt(fromNow), places: 3 } : undefined;
  }
  const day = kind.endsWith("datetime") ? quantityOf("date", text!) : undefined;
  return day ? { ...day, count: day.count * 86_400n } : quantityOf(kind, text!);
}

/** The sign of a difference, or NaN where there is none. */
function orderOf(value: Quantity | undefined, other: Quantity): number {
  if (!value || value.months !== other.months || value.days !== other.days) return NaN;
  if (value.isInfinite ?? other.isInfinite)
    return (
      Math.sign(Number(value.isInfinite ? value.count : 0)) -
      Math.sign(Number(other.isInfinite ? other.count : 0))
    );
  const places = Math.max(value.places, other.places);
  return Number(countAt(value, places)! - countAt(other, places)!);
}
