import { ConvertError } from "../errors.js";
import { quoted } from "../wording.js";

/** `~` is "contains". */
export type Operator = "=" | "!=" | "<" | "<=" | ">" | ">=" | "~";

/** One test of a record, such as `level>=50`. */
export interface Condition {
  readonly name: string;
  readonly operator: Operator;
  /** The value as it was typed, without any quotes. Null for the word `null`. */
  readonly text: string | null;
  /** Whether it was in quotes, and so is text wherever it could also be something else. */
  readonly isQuoted: boolean;
  /** The milliseconds since 1970, if it is `now` or a time from now. */
  readonly fromNow: number | undefined;
}

const CONDITION = /^\s*("(?:[^"\\]|\\.)*"|.+?)\s*(==|!=|<=|>=|[=<>~])\s*(.*?)\s*$/s;
const FROM_NOW = /^now(?:\s*([-+])\s*(\d+(?:\.\d+)?)(ms|s|m|h|d|w))?$/;
const MILLISECONDS = { ms: 1, s: 1e3, m: 6e4, h: 36e5, d: 864e5, w: 6048e5 };

/** Reads a condition. `now` is the time at which the job started. */
export function parseCondition(given: string, now: number): Condition {
  const [, name, sign, value = ""] = CONDITION.exec(given) ?? [];
  const refuse = (detail: string): never => {
    throw new ConvertError("option", `the condition ${quoted(given)} ${detail}`);
  };
  if (name === undefined)
    return refuse("needs a field, one of = != < <= > >= ~, and a value; quote it from the shell");
  const operator = (sign === "==" ? "=" : sign) as Operator;
  if (value === "") refuse('has no value; write "" for empty text, or null');
  if (/^[=<>~]/.test(value) || name.endsWith("!"))
    refuse("has an unknown operator; put a value that starts with one in quotes");
  if (value === "null" && operator !== "=" && operator !== "!=")
    refuse("orders or searches null, which takes only = and !=");
  const text = unquoted(value);
  const [isRelative, direction, amount = "0", unit = "ms"] = FROM_NOW.exec(value) ?? [];
  if (!isRelative && /^now\s*[-+]\s*\d/.test(value))
    refuse("needs one unit of ms, s, m, h, d or w");
  const distance = Number(amount) * MILLISECONDS[unit as keyof typeof MILLISECONDS];
  return {
    name: unquoted(name),
    operator,
    text: value === "null" ? null : text,
    isQuoted: text !== value,
    fromNow: isRelative ? Math.round(now + (direction === "-" ? -distance : distance)) : undefined,
  };
}

function unquoted(text: string): string {
  if (/^'.*'$/s.test(text)) return text.slice(1, -1);
  // eslint-disable-next-line no-control-regex -- JSON allows none in a string
  const isJson = /^"(?:[^"\\\0-\x1f]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"$/.test(text);
  return isJson ? (JSON.parse(text) as string) : text;
}

/** Whether a value that stands so to the condition's, as the sign of their difference, is a hit. `!=` looks for equals too. */
export function acceptorOf(operator: Operator): (order: number) => boolean {
  const [less, more] = [operator.startsWith("<"), operator.startsWith(">")];
  const equal = operator !== "<" && operator !== ">";
  return (order) => (order < 0 ? less : order > 0 ? more : order === 0 && equal);
}
