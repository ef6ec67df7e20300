import type { Definition } from "@pilpack/core";
import {
  ABSENT,
  checkValue,
  columnsReader,
  copyCost,
  DIRECT,
  layoutOf,
  LIST_COST,
  mismatch,
  NULL,
  OFFSET,
  readValue,
  setOwn,
  type Field,
  type FrameScanner,
  type Source,
} from "@pilpack/core/scan";
import { MANY_ROWS, Members, type ReadOptions } from "./members.js";

/** The states in a column, as the frame's two bits give them. */
export const STATE = { absent: ABSENT, null: NULL, direct: DIRECT, offset: OFFSET } as const;

/** The typed array of a numeric column: that of the field's type, or of its dictionary's IDs. */
export type NumberArray =
  | Uint8Array
  | Uint16Array
  | Uint32Array
  | Int8Array
  | Int16Array
  | Int32Array
  | Float32Array
  | Float64Array;

/** One field of every record. */
export interface Column<Values = ArrayLike<unknown> & Iterable<unknown>> {
  /** Each row's state, one of `STATE`. */
  readonly states: Uint8Array;
  /** Each row's value. In a typed array a row with no DIRECT value holds 0. */
  readonly values: Values;
  /** For a field with a dictionary, the text of the rows that hold a literal in place of an ID. */
  readonly literals: ReadonlyMap<number, string>;
}

type ColumnOf<Value> = [NonNullable<Value>] extends [boolean]
  ? Column<Uint8Array>
  : [NonNullable<Value>] extends [bigint | Date]
    ? Column<BigInt64Array | BigUint64Array>
    : [NonNullable<Value>] extends [number]
      ? Column<NumberArray>
      : Column;

/** The columns with some names, typed as far as the record's type tells. */
export type Columns<Read, Name extends keyof Read> = {
  [N in Name]-?: unknown extends Read[N] ? Column : ColumnOf<Read[N]>;
};

const UNSIGNED = { 1: Uint8Array, 2: Uint16Array, 4: Uint32Array, 8: BigUint64Array };
const SIGNED = { 1: Int8Array, 2: Int16Array, 4: Int32Array, 8: BigInt64Array };

/** Fills one column, from whichever frame a scanner is on. */
class ColumnBuilder {
  readonly states: Uint8Array;
  readonly values: ArrayLike<unknown> & Iterable<unknown>;
  readonly literals = new Map<number, string>();
  readonly field: Field;
  /** The width of a typed array's elements, or 0 for a list of values. */
  readonly #width: number;
  /** The typed array as integers, so that any type is filled by copying bits. */
  readonly #bits: Int8Array | Int16Array | Int32Array | BigInt64Array | undefined;

  constructor(field: Field, count: number, source: Source) {
    const { direct, type } = field;
    const width = (type === "UUID" ? 0 : (direct?.width ?? 0)) as 0 | 1 | 2 | 4 | 8;
    source.spend(width > 0 ? copyCost(count) * (width + 1) : count * field.cost);
    this.field = field;
    this.#width = width;
    this.states = new Uint8Array(count);
    if (width === 0) {
      this.values = [];
      return;
    }
    const buffer = new ArrayBuffer(count * width);
    const floats = type === "F32" ? Float32Array : type === "F64" && Float64Array;
    this.values = new (floats || (direct!.signed ? SIGNED : UNSIGNED)[width])(buffer);
    this.#bits = new SIGNED[width](buffer);
  }

  add(row: number, scanner: FrameScanner, source: Source): void {
    const field = this.field;
    const state = (this.states[row] = scanner.locate(field.index));
    if (this.#width === 0) {
      const value = state > NULL ? this.#read(scanner, source) : state === NULL ? null : undefined;
      (this.values as unknown[]).push(value);
    } else if (state === DIRECT) {
      if (field.direct!.check) checkValue(field, scanner, source);
      this.#copy(row, source.view, scanner.start, scanner.end - scanner.start);
    } else if (state > NULL) {
      source.spend(LIST_COST + field.cost);
      const text = this.#read(scanner, source) as string | { text: string };
      this.literals.set(row, typeof text === "string" ? text : text.text);
    }
  }

  /** Fills every row from the common frame, if the field is there. */
  inherit({ common, header, layout: { scanner } }: Members, source: Source): boolean {
    if (!common) return false;
    const { index, offset, direct } = this.field;
    const { count, pac } = header;
    scanner.scan(pac, common.start, common.end);
    const state = scanner.locate(index);
    if (state === ABSENT || count === 0) return false;
    const copied = state > NULL && this.#width === 0 && (offset ?? direct)!.mutable;
    if (copied) source.spend(count * copyCost(scanner.end - scanner.start));
    this.add(0, scanner, source);
    this.states.fill(state);
    const literal = this.literals.get(0);
    if (literal !== undefined) source.spend(count * LIST_COST);
    for (let row = 1; row < count; row++) {
      if (copied) this.add(row, scanner, source);
      else if (literal !== undefined) this.literals.set(row, literal);
      else (this.values as unknown[])[row] = this.values[0];
    }
    return true;
  }

  #read({ start, end }: FrameScanner, source: Source): unknown {
    const field = this.field;
    return readValue(field, (field.offset ?? field.direct)!, source, start, end);
  }

  #copy(row: number, view: DataView, at: number, stored: number): void {
    const bits = this.#bits!;
    if (stored === 8) {
      (bits as BigInt64Array)[row] = view.getBigInt64(at, true);
      return;
    }
    let value =
      stored === 4
        ? view.getInt32(at, true)
        : stored === 2
          ? view.getInt16(at, true)
          : view.getInt8(at);
    // An adaptive integer is stored narrower than its column.
    if (stored < this.#width && value < 0 && !this.field.direct!.signed) value += 256 ** stored;
    if (this.#width === 8) (bits as BigInt64Array)[row] = BigInt(value);
    else (bits as Int32Array)[row] = value;
  }
}

/**
 * Some fields of every record, with no record built. Numbers, booleans, timestamps and dictionary
 * IDs come in typed arrays. It validates every member's structure, and the values that it returns.
 */
export function readColumns<Read, Write, const Name extends keyof Read & string>(
  definition: Definition<Read, Write>,
  pac: Uint8Array,
  names: readonly Name[],
  options?: ReadOptions,
): Columns<Read, Name> {
  const layout = layoutOf(definition);
  if (!Array.isArray(names)) throw mismatch("a list of field names", names, "argument");
  const fields = Array.from(new Set<string>(names), (name) => layout.field(name));
  const members = new Members(layout, pac, options);
  const { count } = members.header;
  const { source } = members;
  source.budget = layout.settings.maxValues;

  const columns = {};
  const own: ColumnBuilder[] = [];
  for (const field of fields) {
    const builder = new ColumnBuilder(field, count, source);
    const { states, values, literals } = builder;
    setOwn(columns, field.name, { states, values, literals });
    if (!builder.inherit(members, source)) own.push(builder);
  }
  const typed = own.every(({ values }) => ArrayBuffer.isView(values));
  const fast = typed && count >= MANY_ROWS ? columnsReader(layout, own) : null;
  members.scan(
    (row) => own.forEach((builder) => builder.add(row, layout.scanner, source)),
    (cursor) => fast?.(source, cursor, count, own, members.common),
  );
  return columns as Columns<Read, Name>;
}
