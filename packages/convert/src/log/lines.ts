import { define, type Definition } from "@pilpack/core";
import { JsonReader, type JsonObject, recordFromJson } from "@pilpack/core/json";
import { ConvertError, isFaultOfData, placed } from "../errors.js";
import { CLOSE_BRACE, LF } from "../fast/bytes.js";
import { joined } from "../file/chunks.js";
import { decodeText } from "../file/text.js";

let anyRecord: Definition | undefined;

/**
 * Text in chunks that end with a line. The start of one longer than `mostHeld` bytes is passed on too.
 * If the text was ended by `stop`, an unfinished line must not pass for a whole one.
 */
export async function* wholeLines(
  chunks: AsyncIterable<Uint8Array>,
  mostHeld: number,
  stop?: AbortSignal,
): AsyncGenerator<Uint8Array, void> {
  let [held, heldBytes] = [[] as Uint8Array[], 0];
  let isWithinLine = false;
  for await (const chunk of chunks) {
    const end = chunk.lastIndexOf(LF) + 1;
    if (end > 0) {
      yield joined([...held, new Uint8Array(chunk.subarray(0, end))]);
      [held, heldBytes, isWithinLine] = [[], 0, false];
    }
    if (end === chunk.length) continue;
    held.push(new Uint8Array(chunk.subarray(end)));
    isWithinLine ||= (heldBytes += chunk.length - end) > mostHeld;
    // A record is whole at its brace, and some programs write the line's end only with the next.
    const mayBeWhole = chunk.at(-1) === CLOSE_BRACE && held.length <= 2;
    if (!isWithinLine && !(mayBeWhole && !faultIn(joined(held)))) continue;
    yield joined(held);
    [held, heldBytes] = [[], 0];
  }
  if (isWithinLine) stop?.throwIfAborted();
  if (heldBytes > 0 && !(stop?.aborted && faultIn(joined(held)))) yield joined(held);
}

/** Each line of some text, with its end. */
export function* linesIn(text: Uint8Array): Generator<Uint8Array, void> {
  for (let start = 0, end; start < text.length; start = end) {
    end = text.indexOf(LF, start) + 1 || text.length;
    yield text.subarray(start, end);
  }
}

export function isBlank(text: Uint8Array): boolean {
  return text.every((byte) => byte <= 0x20);
}

/** Why a line is no record: of this Definition, or else of any. A blank line has no fault. */
export function faultIn(line: Uint8Array, definition?: Definition): ConvertError | undefined {
  const check = (object: JsonObject): void => {
    const fields = [{ name: "record", type: "CBOR" }] as const;
    const target =
      definition ??
      (anyRecord ??= define(
        { pil: 0, definition: "any", version: 0, fields },
        { codegen: false },
      ) as unknown as Definition);
    target.encode(recordFromJson(target, definition ? object : { record: object }));
  };
  try {
    const text = decodeText(line, "utf-8");
    if (/^\s*\[/.test(text)) throw new ConvertError("json", "expected a record in { }, at [");
    const reader = new JsonReader(check);
    reader.push(text);
    reader.end();
    return undefined;
  } catch (error) {
    if (!isFaultOfData(error)) throw error;
    return (error instanceof ConvertError ? error : placed(error, {})) as ConvertError;
  }
}

/** Where the first of some lines that is no record starts, if any of the first `most` is, and why. */
export function firstBadLine(
  text: Uint8Array,
  linesBefore: number,
  most = Infinity,
): { start: number; error: unknown } | undefined {
  let [start, count] = [0, 0];
  for (const line of linesIn(text)) {
    if (++count > most) break;
    const fault = faultIn(line);
    if (fault)
      return { start, error: placed(fault, { line: linesBefore + count, column: fault.column }) };
    start += line.length;
  }
  return undefined;
}
