import { CddlError } from "./syntax.js";

/** A piece of CDDL source. The last token of every profile is `end`. */
export interface Token {
  kind: "number" | "text" | "bytes" | "name" | "control" | "occurrence" | "mark" | "end";
  text: string;
  start: number;
  line: number;
}

const UINT = String.raw`(?:0x[\da-fA-F]+|0b[01]+|\d+)`;
const NAME = String.raw`[A-Za-z@_$](?:[-.]*[\w@$])*`;

const PATTERNS = Object.entries({
  space: String.raw`\s+|;[^\n]*`,
  occurrence: String.raw`${UINT}?\*${UINT}?|[+?]`,
  number: String.raw`-?(?:0x[\da-fA-F]+(?:(?:\.[\da-fA-F]+)?p[-+]?\d+)?|0b[01]+|\d+(?:\.\d+)?(?:[eE][-+]?\d+)?)`,
  text: String.raw`"(?:[^"\\\n]|\\.)*"`,
  bytes: String.raw`(?:h|b64)?'(?:[^'\\]|\\.)*'`,
  name: NAME,
  control: String.raw`\.${NAME}`,
  mark: String.raw`\/\/=|\/\/|\/=|=>|\.\.\.?|[=/(){}[\],:^]`,
}).map(([kind, source]) => [kind as Token["kind"] | "space", new RegExp(source, "y")] as const);

/** The rest of CDDL, by the character that each construct starts with. */
const UNSUPPORTED: Partial<Record<string, string>> = {
  "<": "generics (<…>)",
  "~": "unwrapping (~)",
  "&": "a choice from a group (&)",
  "#": "tags and major types (#)",
  $: "sockets ($name)",
};

/** The refusal of valid CDDL that this checker does not implement. */
export function unsupported(construct: string, line: number): CddlError {
  return new CddlError(`this checker does not support ${construct}`, line);
}

/** Cuts CDDL into tokens, without its spaces and comments. */
export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  for (let start = 0, line = 1; ;) {
    if (start === source.length) return [...tokens, { kind: "end", text: "", start, line }];
    const [kind, text] = readToken(source, start, line);
    if (kind !== "space") tokens.push({ kind, text, start, line });
    start += text.length;
    line += text.split("\n").length - 1;
  }
}

function readToken(source: string, start: number, line: number): [Token["kind"] | "space", string] {
  const first = source.charAt(start);
  const construct = UNSUPPORTED[first];
  if (construct) throw unsupported(construct, line);
  for (const [kind, pattern] of PATTERNS) {
    pattern.lastIndex = start;
    const match = pattern.exec(source);
    if (match) return [kind, match[0]];
  }
  const isQuote = first === '"' || first === "'";
  throw new CddlError(isQuote ? "a string is never closed" : `${first} is not CDDL`, line);
}
