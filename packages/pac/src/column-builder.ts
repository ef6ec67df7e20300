import type { Field, FrameCursor, Members } from "@pilpack/core/scan";
import { ABSENT, DIRECT, NULL, OFFSET } from "@pilpack/core/stage";

/** The states in a column, as the frame's two bits give them. */
export const STATE = { absent: ABSENT, null: NULL, direct: DIRECT, offset: OFFSET } as const;

const UNSIGNED = { 1: Uint8Array, 2: Uint16Array, 4: Uint32Array, 8: BigUint64Array };
const SIGNED = { 1: Int8Array, 2: Int16Array, 4: Int32Array, 8: BigInt64Array };

/** The memory that a literal takes, with its entry in the map. */
const LITERAL_BYTES = 96;

/** Fills one column, from whichever frame a cursor is on. */
export class ColumnBuilder {
  readonly field: Field;
  readonly states: Uint8Array;
  readonly values: ArrayLike<unknown> & Iterable<unknown>;
  readonly literals = new Map<number, string>();
  readonly #members: Members;
  /** The typed array as integers, so that any type is filled by copying bits. None for a list. */
  readonly #bits: Int8Array | Int16Array | Int32Array | BigInt64Array | undefined;

  constructor(field: Field, members: Members) {
    const { type, signed } = field;
    const { count } = members;
    const width = (type === "UUID" ? 0 : field.width) as 0 | 1 | 2 | 4 | 8;
    members.spend(count * (width + 1), width > 0 ? undefined : field);
    this.field = field;
    this.#members = members;
    this.states = new Uint8Array(count);
    if (width === 0) {
      this.values = [];
      return;
    }
    const buffer = new ArrayBuffer(count * width);
    const floats = type === "F32" ? Float32Array : type === "F64" && Float64Array;
    this.values = new (floats || (signed ? SIGNED : UNSIGNED)[width])(buffer);
    this.#bits = new SIGNED[width](buffer);
  }

  add(frame: FrameCursor, row: number): void {
    const { field } = this;
    const state = (this.states[row] = frame.scanner.locate(field.index));
    if (!this.#bits) {
      (this.values as unknown[]).push(frame.read(field));
    } else if (state === STATE.direct) {
      frame.check(field);
      this.#copyBits(frame, row);
    } else if (state === STATE.offset) {
      this.#addLiteral(row, frame.read(field));
    }
  }

  /** Fills every row from the common frame, if the field is there. */
  inherit(): boolean {
    const { field } = this;
    const { common, count } = this.#members;
    const state = common?.scanner.locate(field.index);
    if (!common || !state || count === 0) return false;
    this.states.fill(state);
    if (this.#bits && state !== STATE.offset) {
      this.add(common, 0);
      (this.#bits as Int8Array).fill(this.#bits[0] as number);
      return true;
    }
    for (let row = 0; row < count; row++) {
      const value = this.#members.inherited(field);
      if (this.#bits) this.#addLiteral(row, value);
      else (this.values as unknown[]).push(value);
    }
    return true;
  }

  /** Under `exact` the value is a Literal. */
  #addLiteral(row: number, value: unknown): void {
    this.#members.spend(LITERAL_BYTES);
    this.literals.set(row, typeof value === "string" ? value : (value as { text: string }).text);
  }

  #copyBits({ view, scanner: { start, end } }: FrameCursor, row: number): void {
    const { width, signed } = this.field;
    const stored = end - start;
    if (stored === 8) {
      (this.#bits as BigInt64Array)[row] = view.getBigInt64(start, true);
      return;
    }
    let value =
      stored === 4
        ? view.getInt32(start, true)
        : stored === 2
          ? view.getInt16(start, true)
          : view.getInt8(start);
    // An adaptive integer is stored narrower than its column.
    if (stored < width && value < 0 && !signed) value += 256 ** stored;
    if (width === 8) (this.#bits as BigInt64Array)[row] = BigInt(value);
    else (this.#bits as Int32Array)[row] = value;
  }
}
