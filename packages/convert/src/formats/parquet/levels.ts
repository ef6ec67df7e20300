import type { Field } from "@uwdata/flechette";
import { VALUE, type Vector } from "../columnar/out/vector.js";
import { stepsOf } from "./schema.js";

/** A leaf's values in one batch, and the levels that place them in their column. */
export interface LeafPart {
  readonly field: Field;
  readonly path: readonly string[];
  readonly vector: Vector;
  readonly levels: Levels;
}

/** An entry for each value, null or empty list. */
export interface Levels {
  /** How much of its path is there, and the depth of the list that it continues. */
  readonly definitions: Uint8Array;
  readonly repetitions: Uint8Array;
  /** The highest of each that there can be. */
  readonly defined: number;
  readonly repeated: number;
}

/** The parts of a column's leaves, in the order of the schema. */
export function leafPartsOf(field: Field, vector: Vector): LeafPart[] {
  const { length } = vector.states;
  const rows = new Int32Array(length);
  for (let row = 0; row < length; row++) rows[row] = row;
  const none = new Uint8Array(length);
  return partsUnder(field, [field.name], vector, rows, {
    definitions: none,
    repetitions: none,
    defined: 0,
    repeated: 0,
  });
}

/** `rows` has each entry's row in the vector. That counts only where all above it is there. */
function partsUnder(
  field: Field,
  path: string[],
  vector: Vector,
  rows: Int32Array,
  above: Levels,
): LeafPart[] {
  let levels = field.nullable ? withNulls(vector, rows, above) : above;
  if (!vector.children) return [{ field, path, vector, levels }];
  if (vector.offsets) [rows, levels] = withElements(vector.offsets, rows, levels);
  return stepsOf(field).flatMap(([steps, child], c) =>
    partsUnder(child, [...path, ...steps], vector.children![c]!, rows, levels),
  );
}

function withNulls({ states }: Vector, rows: Int32Array, above: Levels): Levels {
  const { defined } = above;
  const definitions = above.definitions.slice();
  for (let n = 0; n < rows.length; n++)
    if (definitions[n] === defined && states[rows[n]!] === VALUE) definitions[n] = defined + 1;
  return { ...above, definitions, defined: defined + 1 };
}

function withElements(offsets: Int32Array, lists: Int32Array, above: Levels): [Int32Array, Levels] {
  const [defined, repeated] = [above.defined + 1, above.repeated + 1];
  const most = lists.length + offsets.at(-1)!;
  const [rows, definitions, repetitions] = [
    new Int32Array(most),
    new Uint8Array(most),
    new Uint8Array(most),
  ];
  let count = 0;
  for (let n = 0; n < lists.length; n++) {
    const start = offsets[lists[n]!]!;
    const size = above.definitions[n] === above.defined ? offsets[lists[n]! + 1]! - start : 0;
    repetitions[count] = above.repetitions[n]!;
    if (size === 0) definitions[count++] = above.definitions[n]!;
    for (let at = 0; at < size; at++, count++) {
      if (at > 0) repetitions[count] = repeated;
      definitions[count] = defined;
      rows[count] = start + at;
    }
  }
  const levels = {
    definitions: definitions.subarray(0, count),
    repetitions: repetitions.subarray(0, count),
    defined,
    repeated,
  };
  return [rows.subarray(0, count), levels];
}
