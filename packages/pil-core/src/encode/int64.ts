import { setInt64 } from "#int64";
import { fixedWriter, type TypeWriter } from "./type-writer.js";

function fitsSigned(value: unknown): boolean {
  return typeof value === "bigint"
    ? BigInt.asIntN(64, value) === value
    : Number.isSafeInteger(value);
}

function fitsUnsigned(value: unknown): boolean {
  return typeof value === "bigint"
    ? BigInt.asUintN(64, value) === value
    : Number.isSafeInteger(value) && (value as number) >= 0;
}

function put(view: DataView, at: number, value: bigint | number): void {
  if (typeof value === "bigint") {
    setInt64(view, at, value);
  } else {
    view.setInt32(at, value, true);
    view.setInt32(at + 4, Math.floor(value / 2 ** 32), true);
  }
}

/** Section 2's I64. */
export const I64 = fixedWriter("I64", "a bigint or safe integer within I64", {
  fits: fitsSigned,
  put,
});

/** Section 2's U64. */
export const U64 = fixedWriter("U64", "a bigint or safe integer within U64", {
  fits: fitsUnsigned,
  put,
});

/** The time of a valid Date of any realm, or else NaN. */
function timeOf(value: unknown): number {
  try {
    return Date.prototype.getTime.call(value);
  } catch {
    return NaN;
  }
}

/** A timestamp with `perMs` ticks in a millisecond. */
export function timestampWriter(perMs: number): TypeWriter {
  function ticksOf(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return value;
    const time = timeOf(value);
    return perMs === 1 || Number.isNaN(time) ? time : BigInt(time) * BigInt(perMs);
  }

  return fixedWriter("I64", "a Date, bigint or safe integer within the timestamp's range", {
    fits: (value) => fitsSigned(ticksOf(value)),
    put: (view, at, value: unknown) => put(view, at, ticksOf(value) as bigint | number),
  });
}
