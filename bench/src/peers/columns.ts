import type { Dataset, Field, Row } from "../shapes/shape.js";

/** A field as a schema language sees it, given the values that the records really hold. */
export interface Column extends Field {
  /** A name that Avro and Protocol Buffers allow. */
  key: string;
  /** The type of the value, or of each element of an array. */
  scalar: string;
  isArray: boolean;
  isBigint: boolean;
  hasNull: boolean;
  hasAbsent: boolean;
}

/** How a value gets into a type that a peer has, and out again. */
export interface Conversion {
  to: (value: never) => unknown;
  from: (value: never) => unknown;
}

/** Free-form values travel as JSON text in the formats that have no type for them. */
export const AS_JSON: Conversion = { to: JSON.stringify, from: JSON.parse };

/** The columns of a dataset. A peer pays for null and for absence only where they occur. */
export function columnsOf({ fields, records, numbers }: Dataset): Column[] {
  return fields.map((field) => ({
    ...field,
    key: field.name.replace("@", "_"),
    scalar: field.type.replace(/^ARRAY<(.*)>$/, "$1"),
    isArray: field.type.startsWith("ARRAY"),
    isBigint: !numbers && /^([IU]64|TIMESTAMP)/.test(field.type),
    hasNull: records.some((record) => record[field.name] === null),
    hasAbsent: records.some((record) => record[field.name] === undefined),
  }));
}

/** Room for one bigint of this column: the quickest way between a bigint and its bytes. */
export function scratchFor({
  type,
}: Column): BigInt64Array<ArrayBuffer> | BigUint64Array<ArrayBuffer> {
  return type === "U64" ? new BigUint64Array(1) : new BigInt64Array(1);
}

/** Maps whole records to and from a peer's messages. */
export interface Mapping {
  to: (record: Row) => Row;
  from: (message: Row) => Row;
}

/**
 * The mapping that a user would write by hand, one object literal each way, generated so that the
 * peer pays for no loop. Nothing, if no column has a conversion.
 */
export function mappingOf(
  columns: Column[],
  conversionOf: (column: Column) => Conversion | undefined,
): Mapping | undefined {
  const conversions = columns.map(conversionOf);
  if (!conversions.some(Boolean)) return undefined;

  const compile = (way: keyof Mapping, source: "name" | "key", target: "name" | "key"): unknown => {
    const entries = columns.map((column, at) => {
      const value = `row[${JSON.stringify(column[source])}]`;
      const converted = conversions[at] ? `convert${at}(${value})` : value;
      const guarded = column.hasAbsent ? `${value} == null ? undefined : ${converted}` : converted;
      return `${JSON.stringify(column[target])}: ${guarded}`;
    });
    const parameters = columns.map((_, at) => `convert${at}`);
    // eslint-disable-next-line @typescript-eslint/no-implied-eval -- the source is built above
    const factory = new Function(...parameters, `return (row) => ({ ${entries.join()} })`);
    return Reflect.apply(
      factory,
      undefined,
      conversions.map((conversion) => conversion?.[way]),
    );
  };
  return { to: compile("to", "name", "key"), from: compile("from", "key", "name") } as Mapping;
}
