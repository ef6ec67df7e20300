import { countAt, quantityOf, type TextMeaning } from "@pilpack/core/forms";
import { viewOf } from "@pilpack/core/scan";
import { type DataType, DateUnit, IntervalUnit, Type } from "@uwdata/flechette";
import { POWERS } from "../../../fast/doubles.js";
import { scanMeant, scanned } from "../../../fast/read/meanings.js";
import { quoted } from "../../../wording.js";
import { DAY_MS, INFINITE_DAYS, INFINITE_TICKS } from "../in/spelling.js";
import { textOf } from "../text.js";
import { textOfType } from "../type-text.js";
import type { OutNode } from "./node.js";
import { ColumnRefusal, VALUE, type Vector } from "./vector.js";

// Texts as the dates, times and decimals that they mean.

/** How a type counts such values. */
interface Counting {
  readonly kind: TextMeaning["kind"];
  readonly places: number;
  readonly width: number;
  /** The most digits, for a decimal. */
  readonly precision?: number;
  /** The ticks of a day, for a date. */
  readonly perDay?: number;
}

/** Undefined for a type that holds no such value. */
export function countingOf(type: DataType): Counting | undefined {
  switch (type.typeId) {
    case Type.Date:
      return {
        kind: "date",
        places: 0,
        width: 4 << type.unit,
        perDay: type.unit === DateUnit.DAY ? 1 : DAY_MS,
      };
    case Type.Time:
      return { kind: "time", places: 3 * type.unit, width: type.bitWidth / 8 };
    case Type.Timestamp:
      return {
        kind: type.timezone ? "offset_datetime" : "local_datetime",
        places: 3 * type.unit,
        width: 8,
      };
    case Type.Duration:
      return { kind: "duration", places: 3 * type.unit, width: 8 };
    case Type.Interval:
      return { kind: "interval", places: [0, 3, 9][type.unit]!, width: 4 << type.unit };
    case Type.Decimal:
      return {
        kind: "decimal",
        places: type.scale,
        width: type.bitWidth / 8,
        precision: type.precision,
      };
    default:
      return undefined;
  }
}

export function meantVector(node: OutNode, counting: Counting, texts: Vector): Vector {
  const { kind, places, width, precision, perDay } = counting;
  const { states, offsets } = texts;
  const values = new Uint8Array(width * states.length);
  const [source, words] = [viewOf(texts.values), new Int32Array(values.buffer)];
  const unit = perDay ?? POWERS[places] ?? Infinity;
  const limit = Math.min(10 ** (precision ?? Infinity), width === 4 ? 2 ** 31 : 2 ** 53);
  const size = width / 4;
  for (let row = 0; row < states.length; row++) {
    if (states[row] !== VALUE) continue;
    const start = offsets![row]!;
    const end = offsets![row + 1]!;
    // An ordinary text whose count a double holds needs no string and no bigint.
    if (scanMeant(kind, source, start, end) && scanned.places <= places) {
      const count = scanned.whole * unit + scanned.fraction * POWERS[places - scanned.places]!;
      if (
        Math.abs(count) < limit &&
        Math.abs(scanned.whole) < 1e14 &&
        Math.abs(scanned.whole * unit) < limit
      ) {
        words[size * row] = count;
        if (size > 1) words[size * row + 1] = Math.floor(count / 2 ** 32);
        if (size > 2 && count < 0) words.fill(-1, size * row + 2, size * (row + 1));
        continue;
      }
    }
    const text = textOf(texts.values.subarray(start, end));
    let bits = bitsOf(node.field.type, counting, text);
    if (bits === undefined) {
      const type = textOfType({ ...node.field, nullable: true });
      throw new ColumnRefusal(
        `a column of ${type} cannot hold ${quoted(text)}; a field with no "means" or "column_type" is written as text`,
        node.name,
      );
    }
    for (let n = 0; n < size; n++, bits >>= 32n)
      words[size * row + n] = Number(BigInt.asIntN(32, bits));
  }
  return { states, values, width };
}

/** The integer that a type stores for a text, unless it cannot. */
function bitsOf(type: DataType, counting: Counting, text: string): bigint | undefined {
  const { kind, places, width, precision, perDay } = counting;
  // Among dates in milliseconds that have times of day, those at midnight are spelt as dates.
  const quantity =
    quantityOf(kind, text) ??
    (kind === "local_datetime" ? quantityOf(kind, `${text}T00:00`) : undefined);
  if (!quantity) return undefined;
  const infinity = perDay ? BigInt(INFINITE_DAYS) : INFINITE_TICKS;
  const count = quantity.isInfinite ? quantity.count * infinity : countAt(quantity, places);
  if (count === undefined) return undefined;
  if (precision !== undefined && (count < 0 ? -count : count) >= 10n ** BigInt(precision))
    return undefined;
  if (type.typeId !== Type.Interval) return packed([count * BigInt(perDay ?? 1), 8 * width]);
  const [months, days] = [BigInt(quantity.months!), BigInt(quantity.days!)];
  if (type.unit === IntervalUnit.MONTH_DAY_NANO)
    return packed([months, 32], [days, 32], [count, 64]);
  if (type.unit === IntervalUnit.DAY_TIME) return packed([months, 0], [days, 32], [count, 32]);
  return packed([months, 32], [days, 0], [count, 0]);
}

/** Signed integers of so many bits each, the first lowest. Undefined if one has more. */
function packed(...parts: [value: bigint, bits: number][]): bigint | undefined {
  if (parts.some(([value, bits]) => BigInt.asIntN(bits, value) !== value)) return undefined;
  return parts.reduceRight(
    (high, [value, bits]) => (high << BigInt(bits)) | BigInt.asUintN(bits, value),
    0n,
  );
}
