import type { ScalarName } from "@pilpack/core";
import { WIDTHS } from "@pilpack/core/evolve";
import { extendedSize, type Field, readExtended } from "@pilpack/core/scan";
import { textsIn } from "../text.js";
import { ABSENT as NO_VALUE, type Spans } from "./spans.js";
import { allValues, NO_BYTES, NULL, VALUE, type Vector } from "./vector.js";

/** Above this length a native copy repays the view that it needs. */
const SHORT_BYTES = 96;

type Contents = Omit<Vector, "states">;

/** Copies a field's values out of their frames. CBOR stays bytes. */
export function vectorOf(field: Field, spans: Spans): Vector {
  const { starts } = spans;
  const states = new Uint8Array(starts.length);
  for (let row = 0; row < states.length; row++)
    if (starts[row] !== NO_VALUE) states[row] = starts[row]! > 0 ? VALUE : NULL;
  return { states, ...contentsOf(field, spans) };
}

function contentsOf(field: Field, spans: Spans): Contents {
  if (field.values) return dictionaryIds(spans, field.width, field.values);
  if (field.isArray) return lists(spans, field.scalar);
  if (field.selectorBits > 0) return adaptiveIntegers(spans, field);
  return scalars(spans, field.scalar);
}

function bytesIn({ buffer, byteOffset, byteLength }: DataView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

function scalars(spans: Spans, type: ScalarName): Contents {
  const width = WIDTHS[type];
  return width > 0 ? fixedValues(spans, width) : variableValues(spans);
}

function fixedValues({ view, starts }: Spans, width: number): Contents {
  const { length } = starts;
  const values = new Uint8Array(length * width);
  const words = new Int32Array(values.buffer, 0, values.length >> 2);
  const halves = new Uint16Array(values.buffer, 0, values.length >> 1);
  for (let row = 0; row < length; row++) {
    const at = starts[row]!;
    if (at <= 0) continue;
    if (width === 8) {
      words[2 * row] = view.getInt32(at, true);
      words[2 * row + 1] = view.getInt32(at + 4, true);
    } else if (width === 4) words[row] = view.getInt32(at, true);
    else if (width === 2) halves[row] = view.getUint16(at, true);
    else if (width === 1) values[row] = view.getUint8(at);
    else for (let n = 0; n < 4; n++) words[4 * row + n] = view.getInt32(at + 4 * n, true);
  }
  return { values, width };
}

/** The low 32 bits of an integer that is stored in so many bytes. */
function lowWord(view: DataView, at: number, stored: number, signed: boolean): number {
  if (stored >= 4) return view.getInt32(at, true);
  if (stored === 2) return signed ? view.getInt16(at, true) : view.getUint16(at, true);
  return signed ? view.getInt8(at) : view.getUint8(at);
}

function adaptiveIntegers({ view, starts, ends }: Spans, { width, signed }: Field): Contents {
  const { length } = starts;
  const values = new Uint8Array(length * width);
  const target = new DataView(values.buffer);
  for (let row = 0; row < length; row++) {
    const at = starts[row]!;
    if (at <= 0) continue;
    const stored = ends[row]! - at;
    const low = lowWord(view, at, stored, signed);
    if (width === 2) target.setInt16(2 * row, low, true);
    else target.setInt32(width * row, low, true);
    if (width < 8) continue;
    const high = stored === 8 ? view.getInt32(at + 4, true) : signed ? low >> 31 : 0;
    target.setInt32(8 * row + 4, high, true);
  }
  return { values, width };
}

function dictionaryIds(
  { view, starts, ends }: Spans,
  width: number,
  entries: readonly string[],
): Contents {
  const { length } = starts;
  const ids = new Int32Array(length);
  const literals = new Map<number, string>();
  const text = textsIn(bytesIn(view));
  for (let row = 0; row < length; row++) {
    const at = starts[row]!;
    if (at <= 0) continue;
    if (ends[row] === 0) ids[row] = lowWord(view, at, width, false);
    else literals.set(row, text(at, ends[row]!));
  }
  return { values: new Uint8Array(ids.buffer), width: 4, dictionary: { entries, literals } };
}

function variableValues({ view, starts, ends }: Spans): Contents {
  const { length } = starts;
  const offsets = new Int32Array(length + 1);
  let total = 0;
  for (let row = 0; row < length; row++) {
    if (starts[row]! > 0) total += ends[row]! - starts[row]!;
    offsets[row + 1] = total;
  }
  const bytes = bytesIn(view);
  const values = new Uint8Array(total);
  const target = new DataView(values.buffer);
  // Short values go eight bytes at a time. What runs over is overwritten by the next.
  const [lastFrom, lastTo] = [bytes.length - SHORT_BYTES, total - SHORT_BYTES];
  for (let row = 0; row < length; row++) {
    let from = starts[row]!;
    let to = offsets[row]!;
    const end = offsets[row + 1]!;
    if (to === end) continue;
    if (end - to > SHORT_BYTES || from > lastFrom || to > lastTo) {
      values.set(bytes.subarray(from, from + end - to), to);
      continue;
    }
    for (; to < end; to += 8, from += 8) {
      target.setInt32(to, view.getInt32(from, true), true);
      target.setInt32(to + 4, view.getInt32(from + 4, true), true);
    }
  }
  return { values, offsets };
}

/** The arrays have been validated, so their counts and End Offsets can be trusted. */
function lists({ view, starts, ends }: Spans, type: ScalarName): Contents {
  const { length } = starts;
  const bytes = bytesIn(view);
  const offsets = new Int32Array(length + 1);
  for (let row = 0; row < length; row++) {
    const count = starts[row]! > 0 ? readExtended(bytes, starts[row]!, ends[row]!) : 0;
    offsets[row + 1] = offsets[row]! + count;
  }

  const width = WIDTHS[type];
  const total = offsets[length]!;
  const inner = { view, starts: new Int32Array(total), ends: new Int32Array(width ? 0 : total) };
  for (let row = 0; row < length; row++) {
    const first = offsets[row]!;
    const last = offsets[row + 1]!;
    let at = starts[row]! + extendedSize(last - first);
    for (let i = first; width === 0 && i < last; i++) {
      at += extendedSize((inner.ends[i] = readExtended(bytes, at, ends[row]!)));
    }
    for (let i = first, from = at; i < last; i++) {
      inner.starts[i] = from;
      from = width > 0 ? from + width : (inner.ends[i]! += at);
    }
  }
  return {
    values: NO_BYTES,
    offsets,
    children: [{ states: allValues(total), ...scalars(inner, type) }],
  };
}
