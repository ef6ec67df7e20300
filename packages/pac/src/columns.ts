import type { ByField, Bytes, CborRef, Definition } from "@pilpack/core";
import { type Field, invalid, type WalkCode } from "@pilpack/core/scan";
import { ColumnBuilder, STATE } from "./column-builder.js";
import { membersOf, scanHeader, type ReadOptions } from "./members.js";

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

type BigIntArray = BigInt64Array | BigUint64Array;

/** What a field is written from tells its kind, which an option such as `int64` hides when it is read. */
type ColumnOf<Value, Written> = CborRef extends Written
  ? unknown extends Written
    ? [Value] extends [number]
      ? Column<NumberArray | BigIntArray>
      : ColumnOf<Value, Value>
    : Column
  : [Value] extends [boolean]
    ? Column<Uint8Array>
    : [Value] extends [bigint | Date | number]
      ? [Written] extends [number]
        ? Column<NumberArray>
        : Column<BigIntArray>
      : Column;

/** The columns with some names, typed as far as the records' types tell. */
export type Columns<Read, Name extends keyof Read, Write = object> = {
  [N in Name]-?: unknown extends Read[N]
    ? Column
    : ColumnOf<NonNullable<Read[N]>, N extends keyof Write ? NonNullable<Write[N]> : unknown>;
};

/**
 * Some fields of every record, with no record built. Numbers, booleans, timestamps and dictionary
 * IDs come in typed arrays. It validates every member's structure, and the values that it returns.
 */
export function readColumns<
  Read,
  Write,
  const Name extends keyof Fields & string,
  Fields = Read,
  Written = Write,
>(
  definition: Definition<Read, Write> & ByField<Fields, Written>,
  pac: Bytes,
  names: readonly Name[],
  options?: ReadOptions,
): Columns<Fields, Name, Written> {
  if (!Array.isArray(names)) throw invalid("argument", "Expected a list of field names");
  const members = membersOf(definition, scanHeader(pac, options), options);
  const builders = Array.from(
    new Set<string>(names),
    (name) => new ColumnBuilder(members.field(name), members),
  );
  const own = builders.filter((builder) => !builder.inherit());
  members.walk(
    (frame, row) => own.forEach((builder) => builder.add(frame, row)),
    fillCode(own),
    own,
  );
  return Object.fromEntries(
    builders.map(({ field, states, values, literals }) => [
      field.name,
      { states, values, literals },
    ]),
  ) as Columns<Fields, Name, Written>;
}

/** Code that fills the columns, if all are typed arrays of values that are stored at full width. */
function fillCode(builders: readonly ColumnBuilder[]): WalkCode | undefined {
  const suits = ({ field, values }: ColumnBuilder): boolean =>
    ArrayBuffer.isView(values) && field.selectorBits === 0;
  if (!builders.every(suits)) return undefined;
  const forColumn = (line: (c: number) => string) => (field: Field) => {
    const c = builders.findIndex((builder) => builder.field === field);
    return c >= 0 && line(c);
  };
  // A typed array's name is also that of the DataView method that fills it.
  const kindOf = (c: number): string => builders[c]!.values.constructor.name.replace("Array", "");
  return {
    key: `columns ${builders.map(({ field }) => field.index).join()}`,
    checked: (field) => builders.some((builder) => builder.field === field),
    beforeFrames: builders
      .map((_, c) => `const { states: states${c}, values: values${c} } = context[${c}];`)
      .join("\n"),
    direct: forColumn(
      (c) => `values${c}[row] = view.get${kindOf(c)}(at, true); states${c}[row] = ${STATE.direct};`,
    ),
    offset: forColumn(() => "break;"),
    empty: (field, isNull) =>
      forColumn((c) => `if (${isNull}) states${c}[row] = ${STATE.null};`)(field),
  };
}
