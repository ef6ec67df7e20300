import { viewOf } from "@pilpack/core/scan";
import { type DataType, type Field, Type } from "@uwdata/flechette";
import { NO_BYTES, VALUE, type Vector } from "../columnar/out/vector.js";
import { childrenOf, isAmong } from "../columnar/types.js";
import { type BatchHeader, INLINE_BYTES } from "./flechette.js";

/** The buffers of a batch, and the header that describes them. */
export class Body implements BatchHeader {
  readonly nodes: BatchHeader["nodes"] = [];
  readonly regions: BatchHeader["regions"] = [];
  readonly variadic: number[] = [];
  readonly buffers: Uint8Array[] = [];
  size = 0;

  get length(): number {
    return this.nodes[0]!.length;
  }

  add({ type, nullable }: Pick<Field, "type" | "nullable">, vector: Vector): void {
    const { states, values, offsets, children } = vector;
    const { length } = states;
    let nullCount = 0;
    // What is under a null counts as a value, where nothing else is allowed.
    for (let row = 0; nullable && row < length; row++) if (states[row] !== VALUE) nullCount++;
    this.nodes.push({ length, nullCount });
    if (type.typeId === Type.Null) return;
    this.#addBuffer(nullCount > 0 ? asBits(states, VALUE) : NO_BYTES);
    if (isAmong(type, Type.Utf8View, Type.BinaryView)) {
      this.#addBuffer(viewsOf(vector));
      this.variadic.push(1);
    } else if (offsets && type.typeId !== Type.FixedSizeList) {
      const isLarge = isAmong(type, Type.LargeUtf8, Type.LargeBinary, Type.LargeList);
      this.#addBuffer(resized(offsets, isLarge ? 64 : 32));
    }
    if (children) childrenOf(type).forEach((child, c) => this.add(child, children[c]!));
    else this.#addBuffer(dataOf(type, values));
  }

  #addBuffer(bytes: Uint8Array): void {
    this.regions.push({ offset: this.size, length: bytes.length });
    this.buffers.push(bytes);
    this.size += 8 * Math.ceil(bytes.length / 8);
  }
}

function dataOf(type: DataType, values: Vector["values"]): Uint8Array {
  if (type.typeId === Type.Dictionary)
    return resized(new Int32Array(values.buffer), type.indices.bitWidth);
  return type.typeId === Type.Bool ? asBits(values, 1) : values;
}

/** A bit for each byte, set where it has this value. */
function asBits(bytes: Uint8Array, value: number): Uint8Array {
  const bits = new Uint8Array((bytes.length + 7) >> 3);
  for (let row = 0; row < bytes.length; row++)
    if (bytes[row] === value) bits[row >> 3]! |= 1 << (row & 7);
  return bits;
}

/** Integers that are not negative, in so many bits each. */
function resized(integers: Int32Array, bits: number): Uint8Array {
  if (bits === 32) return new Uint8Array(integers.buffer);
  if (bits < 32)
    return new Uint8Array(
      (bits === 8 ? new Uint8Array(integers) : new Uint16Array(integers)).buffer,
    );
  const words = new Int32Array(2 * integers.length);
  for (let n = 0; n < integers.length; n++) words[2 * n] = integers[n]!;
  return new Uint8Array(words.buffer);
}

/** Each view has a length, and then the bytes themselves, or the first four and their place in the one buffer. */
function viewsOf({ states, values, offsets }: Vector): Uint8Array {
  const views = new Uint8Array(16 * states.length);
  const view = viewOf(views);
  for (let row = 0; row < states.length; row++) {
    const start = offsets![row]!;
    const size = offsets![row + 1]! - start;
    view.setInt32(16 * row, size, true);
    for (let n = 0; n < (size > INLINE_BYTES ? 4 : size); n++)
      views[16 * row + 4 + n] = values[start + n]!;
    if (size > INLINE_BYTES) view.setInt32(16 * row + 12, start, true);
  }
  return views;
}
