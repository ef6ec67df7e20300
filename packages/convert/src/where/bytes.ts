import type { FieldForm } from "@pilpack/core/forms";
import { utf8 } from "../fast/bytes.js";
import { POWERS } from "../fast/doubles.js";
import { scanMeant, scanned } from "../fast/read/meanings.js";
import { acceptorOf, type Condition } from "./condition.js";
import { floatIn, instantIn, type Operand, type Quantity } from "./values.js";

/** Whether the value of `length` bytes at `at` is a hit: 1 or 0, or -1 to have it decoded and judged. */
export type BytesTest = (view: DataView, at: number, length: number) => number;

const decodeIt: BytesTest = () => -1;

/** The test of a value, or of one element, as it lies in a frame. */
export function bytesTest(
  form: FieldForm,
  condition: Condition,
  { quantity, hits }: Operand,
): BytesTest {
  const { operator } = condition;
  const text = condition.text!;
  const accepts = acceptorOf(operator);
  switch (form.kind) {
    case "boolean":
      return (view, at) => +hits(view.getUint8(at) === 1);
    case "integer":
      return integerTest(form.isSigned, quantity!, 0, accepts);
    case "time":
      return integerTest(true, quantity!, form.digits, accepts);
    case "float": {
      const number = floatIn(text, form.bits);
      return (view, at, length) => {
        const value = length === 8 ? view.getFloat64(at, true) : view.getFloat32(at, true);
        return +accepts(value === number ? 0 : value - number);
      };
    }
    case "uuid": {
      if (operator === "~") return decodeIt;
      const bytes = Uint8Array.from(text.match(/[\da-f]{2}/gi)!, (pair) => parseInt(pair, 16));
      return orderTest(bytes, accepts);
    }
    case "text": {
      if (operator === "~") return containsTest(utf8.encode(text));
      const [kind, meant] = form.means
        ? [form.means.kind, quantity]
        : (["offset_datetime", instantIn(condition)] as const);
      return meant ? meantTest(kind, meant, accepts) : orderTest(utf8.encode(text), accepts);
    }
    case "bytes":
    case "cbor":
      return decodeIt;
  }
}

type Accepts = (order: number) => boolean;

/** For integers that count units of so many decimal `places`. They may be stored in any width. */
function integerTest(
  isSigned: boolean,
  { count, places: given }: Quantity,
  places: number,
  accepts: Accepts,
): BytesTest {
  const [scaled, unit] = [count * 10n ** BigInt(places), 10n ** BigInt(given)];
  const rest = ((scaled % unit) + unit) % unit;
  const floor = (scaled - rest) / unit;
  const near = Number(floor);
  const [below, atFloor, above] = [-1, rest === 0n ? 0 : -1, 1].map((order) => +accepts(order)) as [
    number,
    number,
    number,
  ];
  return (view, at, length) => {
    let value: number;
    if (length === 8) {
      const high = isSigned ? view.getInt32(at + 4, true) : view.getUint32(at + 4, true);
      value = high * 2 ** 32 + view.getUint32(at, true);
      // Rounding keeps the order, but may make equals of neighbours.
      if (value === near && !Number.isSafeInteger(value)) return -1;
    } else if (length === 4) value = isSigned ? view.getInt32(at, true) : view.getUint32(at, true);
    else if (length === 2) value = isSigned ? view.getInt16(at, true) : view.getUint16(at, true);
    else value = isSigned ? view.getInt8(at) : view.getUint8(at);
    return value < near ? below : value > near ? above : atFloor;
  };
}

function orderTest(wanted: Uint8Array, accepts: Accepts): BytesTest {
  return (view, at, length) => {
    const shared = Math.min(length, wanted.length);
    let i = 0;
    while (i < shared && view.getUint8(at + i) === wanted[i]) i++;
    return +accepts(i < shared ? view.getUint8(at + i) - wanted[i]! : length - wanted.length);
  };
}

function containsTest(wanted: Uint8Array): BytesTest {
  return (view, at, length) => {
    for (const last = at + length - wanted.length; at <= last; at++) {
      let i = 0;
      while (i < wanted.length && view.getUint8(at + i) === wanted[i]) i++;
      if (i === wanted.length) return 1;
    }
    return 0;
  };
}

/** Doubles decide, unless the two are too near for that. */
function meantTest(
  kind: Parameters<typeof scanMeant>[0],
  meant: Quantity,
  accepts: Accepts,
): BytesTest {
  if (meant.isInfinite) return decodeIt;
  const near = Number(meant.count) / 10 ** meant.places;
  const isWhole = meant.places === 0 && Math.abs(near) < 1e14;
  return (view, at, length) => {
    if (!scanMeant(kind, view, at, at + length) || Math.abs(scanned.whole) > 1e14) return -1;
    const difference = scanned.whole + scanned.fraction / POWERS[scanned.places]! - near;
    const isSure =
      Math.abs(difference) > 1e-12 * Math.abs(near) || (isWhole && scanned.fraction === 0);
    return isSure ? +accepts(difference) : -1;
  };
}

/** The same for a valid ARRAY whose elements are `width` bytes each, or vary: whether any is a hit. */
export function anyElement(test: BytesTest, width: number): BytesTest {
  return (view, at) => {
    const count = view.getUint16(at, true);
    const first = at + 2 + (width > 0 ? 0 : 2 * count);
    for (let i = 0, from = first; i < count; i++) {
      const to = width > 0 ? from + width : first + view.getUint16(at + 2 + 2 * i, true);
      const verdict = test(view, from, to - from);
      if (verdict !== 0) return verdict;
      from = to;
    }
    return 0;
  };
}

/** The same for a dictionary's ID. Each entry is judged once. */
export function entryTest(entries: readonly string[], { hits }: Operand): BytesTest {
  const verdicts = new Int8Array(entries.length).fill(-1);
  return (view, at, length) => {
    const id =
      length === 1
        ? view.getUint8(at)
        : length === 2
          ? view.getUint16(at, true)
          : view.getUint32(at, true);
    return verdicts[id]! < 0 ? (verdicts[id] = +hits(entries[id])) : verdicts[id]!;
  };
}
