import { bytesToHex } from "@noble/hashes/utils.js";
import { written } from "../bytes/sink.js";
import { TAG, writeHead } from "../cbor/heads.js";
import { CborRef } from "../cbor/ref.js";
import { writeCbor } from "../cbor/write.js";
import { DEFAULTS } from "../definition/options.js";
import { invalid } from "../errors/pil-error.js";
import { fromHex } from "./binary.js";
import { Decimal, parseNumber } from "./number.js";

// CBOR holds a number of any length: as a bignum, or as an exponent of ten and a mantissa.
const [BIGNUM, NEGATIVE_BIGNUM, DECIMAL_FRACTION] = [2, 3, 4];

/** Converting between bases takes more than linear time, so the length has a limit. */
const MAX_DIGITS = 1000;

/** Beyond this many zeros after the point, an exponent reads better. */
const MAX_LEADING_ZEROS = 20;

/** A number that is too long for an integer or a float, as the CBOR item that holds it exactly. */
export function decimalToCbor({ text }: Decimal): CborRef {
  if (text.length > MAX_DIGITS) {
    throw invalid("value", `A number is longer than ${MAX_DIGITS} characters; put it in quotes`);
  }
  const [numeral = "", exponent] = text.split(/e/i);
  const [whole = "", fraction] = numeral.split(".");
  const mantissa = integerToCbor(BigInt(whole + (fraction ?? "")));
  if (fraction === undefined && exponent === undefined) return mantissa;
  return tagged(DECIMAL_FRACTION, [
    BigInt(exponent ?? 0) - BigInt(fraction?.length ?? 0),
    mantissa,
  ]);
}

/** The JSON number for which `decimalToCbor` gives exactly this item, if there is one. */
export function decimalFromCbor(item: CborRef): string | undefined {
  if (item.kind !== "tag" || item.bytes.length > MAX_DIGITS / 2) return undefined;
  const text = item.tag === DECIMAL_FRACTION ? fractionOf(item) : integerOf(item)?.toString();
  const number = text === undefined || text.length > MAX_DIGITS ? undefined : parseNumber(text);
  const isExact =
    number instanceof Decimal && bytesToHex(decimalToCbor(number).bytes) === bytesToHex(item.bytes);
  return isExact ? text : undefined;
}

function tagged(tag: number, content: unknown): CborRef {
  const { maxCborDepth } = DEFAULTS;
  return new CborRef(
    written((sink) => writeCbor(sink, writeHead(sink, 0, TAG, tag), content, maxCborDepth)),
  );
}

function integerToCbor(integer: bigint): CborRef {
  if (BigInt.asIntN(65, integer) === integer) return CborRef.of(integer);
  const hex = (integer < 0n ? -1n - integer : integer).toString(16);
  return tagged(integer < 0n ? NEGATIVE_BIGNUM : BIGNUM, fromHex(hex.length % 2 ? `0${hex}` : hex));
}

function integerOf(item: CborRef | undefined): bigint | undefined {
  if (item?.kind === "integer") return BigInt(item.value() as number | bigint);
  if (item?.tag !== BIGNUM && item?.tag !== NEGATIVE_BIGNUM) return undefined;
  const [content] = item.items();
  if (content!.kind !== "bytes") return undefined;
  const magnitude = BigInt(`0x0${bytesToHex(content!.value() as Uint8Array)}`);
  return item.tag === BIGNUM ? magnitude : -1n - magnitude;
}

function fractionOf(item: CborRef): string | undefined {
  const [pair] = item.items();
  const first = pair!.get(0);
  const exponent = first?.kind === "integer" ? integerOf(first) : undefined;
  const mantissa = integerOf(pair!.get(1));
  if (exponent === undefined || mantissa === undefined) return undefined;
  const digits = String(mantissa < 0n ? -mantissa : mantissa);
  const places = Number(-exponent);
  if (places <= 0 || places > digits.length + MAX_LEADING_ZEROS) return `${mantissa}e${exponent}`;
  const padded = digits.padStart(places + 1, "0");
  return `${mantissa < 0n ? "-" : ""}${padded.slice(0, -places)}.${padded.slice(-places)}`;
}
