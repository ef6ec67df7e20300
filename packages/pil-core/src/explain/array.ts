import { PilError } from "../errors/pil-error.js";
import { ArrayScanner } from "../frame/array.js";
import { extendedSize, readExtended } from "../frame/extended.js";
import { counted, type Part } from "./part.js";
import { attempt, faulty, type Range, type Reading, type ValueParts } from "./reading.js";

/** An array's count, End Offsets and elements, as far as they are sound. A `width` of 0 varies. */
export function explainArray(
  bytes: Uint8Array,
  [start, end]: Range,
  width: number,
  parts: ValueParts,
  readElement: (range: Range) => Reading,
): Reading {
  const fault = attempt(() => new ArrayScanner().scan(bytes, start, end, width));
  const count = numberAt(bytes, start, end);
  if (fault && count < 0) return faulty(fault);
  let at = start + extendedSize(count);
  const counter = parts.make("count", [start, at], { meaning: String(count) });
  const first = width > 0 ? at : endOfTable(bytes, [at, end], count);

  const ends: Part[] = [];
  const elements: Part[] = [];
  let [index, length] = [0, 0];
  for (; index < count && parts.hasRoom; index++) {
    const from = first + length;
    if (width > 0) {
      length += width;
      if (first + length > end) break;
    } else if (fault && at === fault.offset) {
      ends.push(parts.make(`[${index}] end`, extendedAt(bytes, at, end), faulty(fault)));
      break;
    } else {
      length = numberAt(bytes, at, end);
      const range = [at, (at += extendedSize(length))] as const;
      ends.push(parts.make(`[${index}] end`, range, { meaning: `ends at ${length}` }));
    }
    const range = [from, first + length] as const;
    if (range[1] <= end) elements.push(parts.make(`[${index}]`, range, readElement(range)));
  }
  if (!fault && index < count) {
    const meaning = `${count - index} more`;
    if (at < first) ends.push(parts.make("ends", [at, first], { meaning }));
    elements.push(parts.make("elements", [first + length, end], { meaning }));
  }
  const whole = fault ? faulty(fault) : { meaning: counted(count, "element") };
  return { ...whole, children: [counter, ...ends, ...elements] };
}

/** The bytes of a count or an End Offset that may be wrong. */
export function extendedAt(bytes: Uint8Array, at: number, end: number): Range {
  return [at, Math.min(at + extendedSize(Math.max(numberAt(bytes, at, end), 0)), end)];
}

/** A count or an End Offset, or -1 if it cannot be read. */
function numberAt(bytes: Uint8Array, at: number, end: number): number {
  const number = attempt(() => readExtended(bytes, at, end));
  return number instanceof PilError ? -1 : number;
}

/** Where the elements start, or Infinity if an End Offset cannot be read. */
function endOfTable(bytes: Uint8Array, [start, end]: Range, count: number): number {
  let at = start;
  for (let index = 0; index < count; index++) {
    const number = numberAt(bytes, at, end);
    if (number < 0) return Infinity;
    at += extendedSize(number);
  }
  return at;
}
