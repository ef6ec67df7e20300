import { isList, isObject, type Json } from "../protocol.js";

type Run = readonly [piece: string | readonly Json[], times: number];

/**
 * Expands the forms that keep fixtures short. `{"$runs": [["ab", 2], ["c", 1]]}` is
 * `"ababc"`, and works on arrays too. `{"$numbered": 3}` is `["0", "1", "2"]`, and
 * `{"$numberedCbor": 3}` is the hex of those three as CBOR texts.
 * `{"$json": value}` is that value as JSON text.
 */
export function expand(value: Json): Json {
  if (isList(value)) return value.map(expand);
  if (!isObject(value)) return value;
  if (typeof value.$numbered === "number") return numbered(value.$numbered);
  if (typeof value.$numberedCbor === "number")
    return numbered(value.$numberedCbor).map(digitsAsCbor).join("");
  if (value.$json) return `${JSON.stringify(value.$json, undefined, 2)}\n`;
  if (value.$runs) return joinRuns(expand(value.$runs) as readonly Run[]);
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, expand(each!)]));
}

function numbered(count: number): string[] {
  return Array.from({ length: count }, (_, index) => String(index));
}

/** The head of a short text is 0x60 plus its length, and a digit is 0x30 plus its value. */
function digitsAsCbor(digits: string): string {
  return `6${digits.length}${digits.replace(/./g, "3$&")}`;
}

function joinRuns(runs: readonly Run[]): Json {
  if (runs.every(([piece]) => typeof piece === "string")) {
    return runs.map(([piece, times]) => (piece as string).repeat(times)).join("");
  }
  return runs.flatMap(([piece, times]) => new Array<Run[0]>(times).fill(piece).flat());
}
