import { fromText } from "./bytes.js";

const PIECES = [
  ...["{", "}", "[", "]", ",", ":", '"', "\\", "null", "true", "[]", "{}", '"x":0,', "//", "/*"],
  ...["-0", "1.0", "1e400", "1e-400", "65504.0", "18446744073709551616", "-", "0x1", "01", "e+"],
  ...["\\u0061", "\\ud800", "\\u0000", "\\n", "\ufeff", "\u2028", "\u00a0", "\r\n", "\t", "é"],
];

/** The syntax of JSON and its near misses, with some words as strings and as keys. */
export function jsonTokens(words: readonly string[]): Uint8Array[] {
  const quoted = words.map((word) => JSON.stringify(word));
  return [...PIECES, ...words, ...quoted, ...quoted.map((key) => `${key}:[],`)].map(fromText);
}

/** What `JSON.parse` makes of a text after any byte-order mark, or undefined if it refuses. */
export function strictJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ""));
  } catch {
    return undefined;
  }
}
