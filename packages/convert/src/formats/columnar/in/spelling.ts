// Exact text for the values that no PIL type holds. Dates, times and durations follow ISO 8601.

/** The Gregorian calendar repeats after this many days, which are 400 years. */
const CYCLE_DAYS = 146_097;
/** What DuckDB stores for `infinity`, and negates for `-infinity`. */
export const INFINITE_DAYS = 2 ** 31 - 1;
export const INFINITE_TICKS = 2n ** 63n - 1n;
export const DAY_MS = 86_400_000;
const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

/** `unscaled` divided by ten to the power of `scale`, with that many decimals. */
export function decimalText(unscaled: bigint | number, scale: number): string {
  if (!(Math.abs(scale) <= 1000)) throw new Error(`a decimal has the scale ${scale}`);
  if (scale <= 0) return String(BigInt(unscaled) * 10n ** BigInt(-scale));
  const digits = String(unscaled < 0 ? -unscaled : unscaled).padStart(scale + 1, "0");
  return `${unscaled < 0 ? "-" : ""}${digits.slice(0, -scale)}.${digits.slice(-scale)}`;
}

/** A count of days since 1970. It may be far outside the range of a `Date`. */
export function dateText(days: number): string {
  if (Math.abs(days) === INFINITE_DAYS) return days < 0 ? "-infinity" : "infinity";
  const cycles = Math.floor(days / CYCLE_DAYS);
  const date = new Date((days - cycles * CYCLE_DAYS) * DAY_MS);
  const year = date.getUTCFullYear() + 400 * cycles;
  const sign = year < 0 ? "-" : year > 9999 ? "+" : "";
  const digits = String(Math.abs(year)).padStart(sign ? 6 : 4, "0");
  return `${sign}${digits}-${twoDigits(date.getUTCMonth() + 1)}-${twoDigits(date.getUTCDate())}`;
}

/** A time of day, in a unit that gives seconds so many decimals. */
export function timeText(count: bigint | number, decimals: number): string {
  if (count < 0) throw new Error("a time of day is negative");
  const [whole, fraction] = decimalText(count, decimals).split(".");
  const seconds = Number(whole);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map(twoDigits).join(":") + (fraction ? `.${fraction}` : "");
}

/** A timestamp that has no zone, counted likewise. It names no instant, so no PIL timestamp holds it. */
export function localTimeText(count: bigint, decimals: number): string {
  if (count === INFINITE_TICKS || count === -INFINITE_TICKS)
    return count < 0 ? "-infinity" : "infinity";
  const perDay = 86_400n * 10n ** BigInt(decimals);
  const inDay = ((count % perDay) + perDay) % perDay;
  return `${dateText(Number((count - inDay) / perDay))}T${timeText(inDay, decimals)}`;
}

/** A date in milliseconds. Older versions of Arrow for JavaScript give it a time of day. */
export function longDateText(count: bigint): string {
  const ms = BigInt(DAY_MS);
  return count % ms === 0n
    ? dateText(Number(count / ms))
    : localTimeText(count, 3).replace(".000", "");
}

/** A length of time, whose seconds are counted likewise. Each part has its own sign. */
export function durationText(
  count: bigint | number,
  decimals: number,
  months = 0,
  days = 0,
): string {
  return `P${months ? `${months}M` : ""}${days ? `${days}D` : ""}T${decimalText(count, decimals)}S`;
}

export function uuidText(bytes: Uint8Array, at = 0): string {
  const hex = (from: number, to: number): string => {
    let text = "";
    for (let n = from; n < to; n++) text += HEX[bytes[at + n]!]!;
    return text;
  };
  return [hex(0, 4), hex(4, 6), hex(6, 8), hex(8, 10), hex(10, 16)].join("-");
}

/** An integer in two's complement, with its most significant byte first. */
export function bigEndianInteger(bytes: Uint8Array): bigint {
  let hex = "0x0";
  for (const byte of bytes) hex += HEX[byte]!;
  return BigInt.asIntN(8 * bytes.length, BigInt(hex));
}

function twoDigits(number: number): string {
  return String(number).padStart(2, "0");
}

/** A float of 16 bits, which F32 holds exactly. */
export function halfFloat(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, bits & 1023];
  const finite = exponent === 0 ? fraction * 2 ** -24 : (1024 + fraction) * 2 ** (exponent - 25);
  const size = exponent < 31 ? finite : fraction === 0 ? Infinity : NaN;
  return bits >> 15 ? -size : size;
}
