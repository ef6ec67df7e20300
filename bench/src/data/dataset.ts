/** A record as every contender receives it. */
export type Row = Record<string, unknown>;

/** A field, with what a peer's schema needs to know about its values. */
export interface Field {
  name: string;
  type: string;
  /** Its dictionary. */
  values?: string[];
  isBigint: boolean;
  hasNull: boolean;
  hasAbsent: boolean;
}

export interface Dataset {
  fields: Field[];
  records: Row[];
}

/** Types by field name. A list of strings is a dictionary. */
export type Types = Record<string, string | string[]>;

/** Gives each field the narrowest type that holds its values, unless `types` names one. */
export function datasetOf(records: Row[], types: Types = {}): Dataset {
  const names = new Set([...Object.keys(types), ...records.flatMap(Object.keys)]);
  const fields = [...names].map((name): Field => {
    const values = records.map((record) => record[name]);
    const type = types[name] ?? typeOf(values.filter((value) => value != null));
    return {
      name,
      ...(typeof type === "string" ? { type } : { type: "STRING", values: type }),
      isBigint: values.some((value) => typeof value === "bigint"),
      hasNull: values.includes(null),
      hasAbsent: values.includes(undefined),
    };
  });
  return { fields, records };
}

/** Records as a file of JSON Lines. */
export function jsonLines(records: Row[]): Buffer {
  return Buffer.from(records.map((record) => `${JSON.stringify(record)}\n`).join(""));
}

/** The type of an array's elements, or of a field that is no array. */
export const scalarOf = ({ type }: Field): string => type.replace(/^ARRAY<(.*)>$/, "$1");

function typeOf(values: unknown[]): string {
  const allAre = (kind: string): boolean => values.every((value) => typeof value === kind);
  if (allAre("string")) return "STRING";
  if (allAre("boolean")) return "BOOL";
  if (allAre("number")) return numberType(values as number[]);
  const element = values.every(Array.isArray) ? typeOf(values.flat()) : "CBOR";
  return /^(CBOR|ARRAY)/.test(element) ? "CBOR" : `ARRAY<${element}>`;
}

function numberType(values: number[]): string {
  if (!values.every(Number.isSafeInteger)) return "F64";
  const sign = values.some((value) => value < 0) ? 1 : 0;
  const fits = (bits: number): boolean =>
    values.every((value) => Math.abs(value) < 2 ** (bits - sign));
  return `${sign ? "I" : "U"}${[8, 16, 32].find(fits) ?? 64}`;
}
