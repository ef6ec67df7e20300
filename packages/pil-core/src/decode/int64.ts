import { getInt64, getUint64 } from "#int64";
import type { Settings } from "../definition/options.js";
import { overLimit } from "../errors/pil-error.js";
import { BOX_COST, LARGE_COST } from "../record/costs.js";
import { typeReader, type ReadValue, type TypeReader } from "./type-reader.js";

/** The furthest that a Date reaches from 1970, in milliseconds. */
const DATE_RANGE = 8.64e15;

const readSigned: ReadValue = ({ view }, at) => getInt64(view, at);
const readUnsigned: ReadValue = ({ view }, at) => getUint64(view, at);

function inexact(found: bigint, form: string, option: string, at: number): never {
  throw overLimit("inexact", `A ${form} cannot hold ${found}; set ${option} to "bigint"`, at);
}

/** A 64-bit integer, in the form that an option asks for. */
export function int64Reader(
  signed: boolean,
  settings: Settings,
  option: "int64" | "timestamps",
): TypeReader {
  const readNumber: ReadValue = ({ view }, at) => {
    const high = view.getInt32(at + 4, true);
    const value = (signed ? high : high >>> 0) * 2 ** 32 + view.getUint32(at, true);
    return Number.isSafeInteger(value)
      ? value
      : inexact((signed ? getInt64 : getUint64)(view, at), "number", option, at);
  };
  const readBigInt = signed ? readSigned : readUnsigned;
  return typeReader(settings[option] === "number" ? readNumber : readBigInt, { cost: BOX_COST });
}

/** A timestamp with `perMs` ticks in a millisecond. */
export function timestampReader(perMs: bigint, settings: Settings): TypeReader {
  if (settings.timestamps !== "date") return int64Reader(true, settings, "timestamps");
  const readDate: ReadValue = ({ view }, at) => {
    const ticks = getInt64(view, at);
    const time = Number(ticks / perMs);
    const exact = ticks % perMs === 0n && Math.abs(time) <= DATE_RANGE;
    return exact ? new Date(time) : inexact(ticks, "Date", "timestamps", at);
  };
  return typeReader(readDate, { cost: LARGE_COST, mutable: true });
}
