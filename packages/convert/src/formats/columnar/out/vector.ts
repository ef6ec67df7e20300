import { ConvertError } from "../../../errors.js";

/** What a row has. Arrow and Parquet make a null of all but a value. A filler is under a null list. */
export const [ABSENT, NULL, VALUE, FILLER] = [0, 1, 2, 3];

/** Values as Arrow lays them out, except that a BOOL takes a byte. A row with no value holds zeros. */
export interface Vector {
  readonly states: Uint8Array;
  /** Values of one width, the bytes of those that vary, or a dictionary's IDs in 32 bits. */
  readonly values: Uint8Array<ArrayBuffer>;
  /** The bytes of each value, if they do not vary. */
  readonly width?: number;
  /** Where each row starts in `values`, or among a list's elements, and where the last one ends. */
  readonly offsets?: Int32Array;
  /** A list's elements, or a struct's members. */
  readonly children?: readonly Vector[];
  /** What the IDs stand for, and the rows that hold a text in place of one. */
  readonly dictionary?: {
    readonly entries: readonly string[];
    readonly literals: ReadonlyMap<number, string>;
  };
}

export const NO_BYTES = new Uint8Array(0);

/** The refusal of a value that its column's type cannot hold. */
export class ColumnRefusal extends ConvertError {
  constructor(detail: string, field: string) {
    super("value", detail, { field });
  }
}

export function allValues(length: number): Uint8Array {
  return new Uint8Array(length).fill(VALUE);
}

/** Strings as a vector. */
export function textVector(texts: readonly string[], states = allValues(texts.length)): Vector {
  const whole = texts.join("");
  const encoder = new TextEncoder();
  const values = encoder.encode(whole);
  const offsets = new Int32Array(texts.length + 1);
  const isAscii = values.length === whole.length;
  texts.forEach((text, i) => {
    const at = offsets[i]!;
    offsets[i + 1] =
      at + (isAscii ? text.length : encoder.encodeInto(text, values.subarray(at)).written);
  });
  return { states, values, offsets };
}

/** Some rows of a vector. With no `start` they are so many rows of one state, which is not a value. */
export type Slice =
  | { readonly from: Vector; readonly start: number; readonly length: number }
  | { readonly state: number; readonly length: number };

/** One vector of some slices of others. All have the layout of `like`, and no dictionary. */
export function gathered(like: Vector, slices: readonly Slice[]): Vector {
  const { width = 0 } = like;
  const states = new Uint8Array(slices.reduce((sum, { length }) => sum + length, 0));
  const offsets = like.offsets && new Int32Array(states.length + 1);
  const inner: Slice[] = [];
  let row = 0;
  for (const slice of slices) {
    const { length } = slice;
    if ("state" in slice) {
      states.fill(slice.state, row, row + length);
      offsets?.fill(offsets[row]!, row, row + length + 1);
      if (!offsets) inner.push(slice);
    } else {
      const { from, start } = slice;
      states.set(from.states.subarray(start, start + length), row);
      const first = from.offsets?.[start] ?? 0;
      for (let n = 1; offsets && n <= length; n++)
        offsets[row + n] = offsets[row]! + from.offsets![start + n]! - first;
      inner.push(
        offsets ? { from, start: first, length: offsets[row + length]! - offsets[row]! } : slice,
      );
    }
    row += length;
  }

  if (like.children) {
    const children = like.children.map((child, c) =>
      gathered(
        child,
        inner.map((each) => ("from" in each ? { ...each, from: each.from.children![c]! } : each)),
      ),
    );
    return { states, values: NO_BYTES, children, ...(offsets && { offsets }) };
  }
  const size = offsets ? 1 : width;
  const values = new Uint8Array(size * (offsets?.at(-1) ?? states.length));
  let at = 0;
  for (const each of inner) {
    if ("from" in each)
      values.set(
        each.from.values.subarray(size * each.start, size * (each.start + each.length)),
        at,
      );
    at += size * each.length;
  }
  return offsets ? { states, values, offsets } : { states, values, width };
}

/** Adds rows to some slices, and lengthens the last one if they follow it. */
export function addRows(slices: Slice[], from: Vector, start: number, length: number): void {
  const last = slices.at(-1);
  if (last && "from" in last && last.from === from && last.start + last.length === start)
    slices[slices.length - 1] = { ...last, length: last.length + length };
  else slices.push({ from, start, length });
}
