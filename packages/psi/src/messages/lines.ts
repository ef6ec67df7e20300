import { decode } from "../container/text.js";
import { enforce, type Limits } from "../limits.js";
import type { Message } from "./message.js";

/** The only byte that ends a line. */
export const LF = 10;

/** A line of the messages file that is not blank. */
export interface MessageLine {
  /** Counted from 1, or by `lastMessages` from the end, where -1 is the last line. */
  readonly number: number;
  /** The line as it is written, with every digit of every number. Empty if it is not UTF-8. */
  readonly text: string;
  /** Undefined if the line is torn, or is no JSON object. */
  readonly message: Message | undefined;
}

/** Consecutive messages, oldest first. */
export interface Messages {
  readonly messages: Message[];
  /** The numbers of the lines among them that hold no message. */
  readonly badLines: number[];
  /** Each of the lines, good or bad. */
  readonly lines: MessageLine[];
}

/** Sorts lines into messages and bad lines. */
export function gather(lines: MessageLine[]): Messages {
  const messages: Message[] = [];
  const badLines: number[] = [];
  for (const { number, message } of lines) {
    if (message) messages.push(message);
    else badLines.push(number);
  }
  return { messages, badLines, lines };
}

/** The texts of whole lines. One that is not UTF-8 is undefined, and spoils no other. */
export function splitLines(bytes: Uint8Array): (string | undefined)[] {
  const body = bytes.at(-1) === LF ? bytes.subarray(0, -1) : bytes;
  // One decode for all the lines avoids a native call for each.
  const whole = decode(body);
  if (whole !== undefined) return whole.split("\n");
  const texts = [];
  for (let start = 0, end; start <= body.length; start = end + 1) {
    end = body.indexOf(LF, start);
    if (end < 0) end = body.length;
    texts.push(decode(body.subarray(start, end)));
  }
  return texts;
}

/** Parses the lines that are not blank, the first of which has the number `first`. */
export function parseLines(
  texts: readonly (string | undefined)[],
  first: number,
  limits: Limits,
): MessageLine[] {
  const lines: MessageLine[] = [];
  texts.forEach((written, at) => {
    const text = written?.trim() ?? ""; // This takes a CR and a byte-order mark too.
    if (text || written === undefined) {
      checkValues(text, limits);
      lines.push({ number: first + at, text, message: parse(text) });
    }
  });
  return lines;
}

/** Refuses a line of too many values, before `JSON.parse` makes an object for each pair of brackets. */
export function checkValues(line: string, limits: Limits): void {
  if (line.length <= limits.lineValues) return;
  let values = 0;
  let inString = false;
  for (let at = 0; at < line.length; at++) {
    const character = line[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === "\\" ? 1 : 0;
    else if (character === "," || character === "[" || character === "{") values++;
  }
  enforce(limits, "lineValues", values, "A message line");
}

function parse(text: string): Message | undefined {
  // Most torn lines fail here, which avoids the cost of an exception.
  if (!text.startsWith("{") || !text.endsWith("}")) return undefined;
  try {
    const message = JSON.parse(text) as Record<string, unknown>;
    const { id } = message;
    if (typeof id === "number" && Math.abs(id) > Number.MAX_SAFE_INTEGER) {
      message.id = exactId(text);
    }
    return message;
  } catch {
    return undefined;
  }
}

/** Reads `id` from a copy of the line in which each such number is quoted. */
function exactId(json: string): unknown {
  const quoted = json.replace(/([{,]\s*"id"\s*:\s*)(-?\d+)(?=\s*[,}])/g, '$1"$2"');
  return (JSON.parse(quoted) as Message).id;
}
