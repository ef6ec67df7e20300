import type { Source } from "../bytes/source.js";
import { overLimit } from "../errors/pil-error.js";
import { BOX_COST, LARGE_COST } from "../record/costs.js";
import { fixedType, type ValueType } from "./value-type.js";

const WORD = 2 ** 32;
/** The furthest that a Date reaches from 1970, in milliseconds. */
const DATE_RANGE = 8.64e15;

// Node 20 compiles a typed array's 64-bit accesses inline, but calls out for a DataView's.
const halves = new Int32Array(2);
const signedCell = new BigInt64Array(halves.buffer);
const unsignedCell = new BigUint64Array(halves.buffer);
/** Which half is the low one on this processor. */
const LOW = new Int32Array(BigInt64Array.of(1n).buffer).indexOf(1);

function load({ view }: Source, at: number): 0 {
  halves[LOW] = view.getInt32(at, true);
  halves[1 - LOW] = view.getInt32(at + 4, true);
  return 0;
}

const readSigned = (source: Source, at: number): bigint => signedCell[load(source, at)]!;
const readUnsigned = (source: Source, at: number): bigint => unsignedCell[load(source, at)]!;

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
    signedCell[0] = value;
    view.setInt32(at, halves[LOW]!, true);
    view.setInt32(at + 4, halves[1 - LOW]!, true);
  } else {
    view.setInt32(at, value, true);
    view.setInt32(at + 4, Math.floor(value / WORD), true);
  }
}

function inexact(found: bigint, form: string, option: string, at: number): never {
  throw overLimit("inexact", `A ${form} cannot hold ${found}; set ${option} to "bigint"`, at);
}

function readerOf(signed: boolean, asNumber: boolean, option: string): ValueType["read"] {
  const readBigInt = signed ? readSigned : readUnsigned;
  if (!asNumber) return readBigInt;
  return (source, at) => {
    const high = source.view.getInt32(at + 4, true);
    const value = (signed ? high : high >>> 0) * WORD + source.view.getUint32(at, true);
    return Number.isSafeInteger(value)
      ? value
      : inexact(readBigInt(source, at), "number", option, at);
  };
}

/** I64 or U64, read as a bigint or a number. */
export function int64Type(signed: boolean, form: "bigint" | "number"): ValueType {
  return fixedType(`a bigint or safe integer within ${signed ? "I64" : "U64"}`, {
    width: 8,
    signed,
    cost: BOX_COST,
    fits: signed ? fitsSigned : fitsUnsigned,
    read: readerOf(signed, form === "number", "int64"),
    put,
  });
}

/** The time of a valid Date of any realm, or else NaN. */
function timeOf(value: unknown): number {
  try {
    return Date.prototype.getTime.call(value);
  } catch {
    return NaN;
  }
}

/** A timestamp with `perMs` ticks in a millisecond. */
export function timestampType(perMs: number, form: "bigint" | "number" | "date"): ValueType {
  const scale = BigInt(perMs);

  function ticksOf(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return value;
    const time = timeOf(value);
    return perMs === 1 || Number.isNaN(time) ? time : BigInt(time) * scale;
  }

  function readDate(source: Source, at: number): Date {
    const ticks = readSigned(source, at);
    const time = Number(ticks / scale);
    const exact = ticks % scale === 0n && Math.abs(time) <= DATE_RANGE;
    return exact ? new Date(time) : inexact(ticks, "Date", "timestamps", at);
  }

  return fixedType("a Date, bigint or safe integer within the timestamp's range", {
    width: 8,
    signed: true,
    cost: form === "date" ? LARGE_COST : BOX_COST,
    mutable: form === "date",
    fits: (value) => fitsSigned(ticksOf(value)),
    read: form === "date" ? readDate : readerOf(true, form === "number", "timestamps"),
    put: (view, at, value: unknown) => put(view, at, ticksOf(value) as bigint | number),
  });
}
