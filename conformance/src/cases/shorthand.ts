import { isList, isObject, type Json } from "../protocol.js";

type Run = readonly [piece: string | readonly Json[], times: number];

/**
 * Expands the forms that keep fixtures short. `{"$runs": [["ab", 2], ["c", 1]]}` is
 * `"ababc"`, and works on arrays too. `{"$numbered": 3}` is `["0", "1", "2"]`.
 * `{"$json": value}` is that value as JSON text.
 */
export function expand(value: Json): Json {
  if (isList(value)) return value.map(expand);
  if (!isObject(value)) return value;
  if (typeof value.$numbered === "number") {
    return Array.from({ length: value.$numbered }, (_, index) => String(index));
  }
  if (value.$json) return `${JSON.stringify(value.$json, undefined, 2)}\n`;
  if (value.$runs) return joinRuns(value.$runs as readonly Run[]);
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, expand(each!)]));
}

function joinRuns(runs: readonly Run[]): Json {
  if (runs.every(([piece]) => typeof piece === "string")) {
    return runs.map(([piece, times]) => (piece as string).repeat(times)).join("");
  }
  return runs.flatMap(([piece, times]) => new Array<Run[0]>(times).fill(piece).flat());
}
