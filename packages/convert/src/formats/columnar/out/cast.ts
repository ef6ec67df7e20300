import { Precision, TimeUnit, Type } from "@uwdata/flechette";
import { halfFloat, uuidText } from "../in/spelling.js";
import { textsIn } from "../text.js";
import { textOfType } from "../type-text.js";
import { type ColumnFormat, isUtf8 } from "../types.js";
import { countingOf, meantVector } from "./meant.js";
import type { OutNode } from "./node.js";
import {
  ABSENT,
  addRows,
  FILLER,
  gathered,
  ColumnRefusal,
  NULL,
  type Slice,
  textVector,
  VALUE,
  type Vector,
} from "./vector.js";

/** The names of the columns and members that have lacked a value, in each way. */
export class Gaps {
  readonly absent = new Set<string>();
  readonly nulls = new Set<string>();

  add({ absent, nulls }: Gaps): void {
    for (const name of absent) this.absent.add(name);
    for (const name of nulls) this.nulls.add(name);
  }

  /** Those whose nulls all stand for ABSENT. */
  get onlyAbsent(): string[] {
    return [...this.absent].filter((name) => !this.nulls.has(name));
  }

  get mixed(): string[] {
    return [...this.absent].filter((name) => this.nulls.has(name));
  }
}

/** Turns values that are laid out as their fields have them into those of a node's type. */
export function cast(
  node: OutNode,
  vector: Vector,
  format: ColumnFormat,
  gaps: Gaps | undefined,
  parent?: Uint8Array,
): Vector {
  const { type, nullable } = node.field;
  const { states } = vector;
  for (const state of [ABSENT, NULL]) {
    let row = states.indexOf(state);
    while (row >= 0 && parent && parent[row] !== VALUE) row = states.indexOf(state, row + 1);
    if (row >= 0 && !nullable) throw cannotHold(node, "a null");
    if (row >= 0) gaps?.[state === NULL ? "nulls" : "absent"].add(node.name);
  }
  if (node.form) return castSingles(node, vector, format);
  const whole =
    type.typeId === Type.FixedSizeList ? ofOneLength(node, type.stride, vector, format) : vector;
  const children = node.children.map((child, c) => {
    // What is within one field has that field's name, and its nulls are no gaps of the field.
    const inner = child.name === node.name ? undefined : gaps;
    return cast(child, whole.children![c]!, format, inner, whole.offsets ? undefined : states);
  });
  return { ...whole, children };
}

function cannotHold({ field, name }: OutNode, what: string): ColumnRefusal {
  const detail = `its "column_type", ${textOfType(field)}, cannot hold ${what}`;
  return new ColumnRefusal(detail, name);
}

/** In Arrow, a null among such lists has as many elements as the others. */
function ofOneLength(node: OutNode, size: number, vector: Vector, format: ColumnFormat): Vector {
  const { states, offsets, children } = vector;
  const slices: Slice[] = [];
  states.forEach((state, row) => {
    const length = offsets![row + 1]! - offsets![row]!;
    if (state !== VALUE) slices.push({ state: FILLER, length: size });
    else if (length === size) addRows(slices, children![0]!, offsets![row]!, size);
    else throw cannotHold(node, `a list of ${length}`);
  });
  return format === "arrow" ? { ...vector, children: [gathered(children![0]!, slices)] } : vector;
}

function castSingles(node: OutNode, vector: Vector, format: ColumnFormat): Vector {
  const { type } = node.field;
  const { kind } = node.form!;
  const { states, values } = vector;
  if (type.typeId === Type.Null && states.includes(VALUE)) throw cannotHold(node, "a value");
  if (type.typeId === Type.Dictionary) return vector.dictionary ? vector : asLiterals(vector);
  if (kind === "text") {
    const counting = countingOf(type);
    const texts =
      vector.dictionary && (counting ?? format === "arrow") ? writtenOut(vector) : vector;
    return counting ? meantVector(node, counting, texts) : texts;
  }
  if (kind === "uuid" && isUtf8(type)) {
    const texts = Array.from(states, (state, row) =>
      state === VALUE ? uuidText(values, 16 * row) : "",
    );
    return textVector(texts, states);
  }
  if (kind === "bytes" && type.typeId === Type.FixedSizeBinary)
    return ofOneWidth(node, type.stride, vector);
  if (type.typeId === Type.Timestamp && type.unit === TimeUnit.SECOND) {
    const seconds = new BigInt64Array(values.buffer).map((ms) => {
      if (ms % 1000n !== 0n) throw cannotHold(node, "a part of a second");
      return ms / 1000n;
    });
    return { ...vector, values: new Uint8Array(seconds.buffer) };
  }
  if (type.typeId === Type.Float && type.precision === Precision.HALF) {
    const halves = Uint16Array.from(new Float32Array(values.buffer), (value) => {
      const bits = halfBits(value);
      if (!Object.is(halfFloat(bits), value)) throw cannotHold(node, String(value));
      return bits;
    });
    return { states, values: new Uint8Array(halves.buffer), width: 2 };
  }
  return vector;
}

function halfBits(value: number): number {
  const [sign, size] = [1 / value < 0 || value < 0 ? 0x8000 : 0, Math.abs(value)];
  if (!Number.isFinite(value)) return sign | (Number.isNaN(value) ? 0x7e00 : 0x7c00);
  const exponent = Math.max(-14, Math.floor(Math.log2(size)));
  return sign | (((exponent + 14) << 10) + size * 2 ** (10 - exponent));
}

function ofOneWidth(node: OutNode, width: number, { states, values, offsets }: Vector): Vector {
  const fixed = new Uint8Array(width * states.length);
  states.forEach((state, row) => {
    const bytes = values.subarray(offsets![row], offsets![row + 1]);
    if (state === VALUE && bytes.length !== width) throw cannotHold(node, `${bytes.length} bytes`);
    fixed.set(bytes, width * row);
  });
  return { states, values: fixed, width };
}

function asLiterals({ states, values, offsets }: Vector): Vector {
  const [text, literals] = [textsIn(values), new Map<number, string>()];
  states.forEach(
    (state, row) => state === VALUE && literals.set(row, text(offsets![row]!, offsets![row + 1]!)),
  );
  return {
    states,
    values: new Uint8Array(4 * states.length),
    width: 4,
    dictionary: { entries: [], literals },
  };
}

function writtenOut({ states, values, dictionary }: Vector): Vector {
  const [ids, { entries, literals }] = [new Int32Array(values.buffer), dictionary!];
  const texts = new Array<string>(states.length);
  for (let row = 0; row < texts.length; row++)
    texts[row] = states[row] === VALUE ? (literals.get(row) ?? entries[ids[row]!]!) : "";
  return textVector(texts, states);
}
