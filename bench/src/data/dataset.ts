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
  /** The keys of an object, whose type is OBJECT, or of the objects in an ARRAY<OBJECT>. */
  children?: Field[];
  /** Whether such an object is ever `{}`. */
  hasEmpty?: boolean;
}

export interface Dataset {
  fields: Field[];
  records: Row[];
}

/** Types by field name. A list of strings is a dictionary. */
export type Types = Record<string, string | string[]>;

/** Gives each field the narrowest type that holds its values, unless `types` names one. */
export function datasetOf(records: Row[], types: Types = {}): Dataset {
  return { fields: fieldsOf(records, types), records };
}

function fieldsOf(records: Row[], types: Types = {}): Field[] {
  const names = new Set([...Object.keys(types), ...records.flatMap(Object.keys)]);
  return [...names].map((name): Field => {
    const values = records.map((record) => record[name]);
    const present = values.filter((value) => value != null);
    const type = types[name] ?? typeOf(present);
    const objects = String(type).includes("OBJECT") ? (present.flat() as Row[]) : undefined;
    return {
      name,
      ...(typeof type === "string" ? { type } : { type: "STRING", values: type }),
      isBigint: values.some((value) => typeof value === "bigint"),
      hasNull: values.includes(null),
      hasAbsent: values.includes(undefined),
      ...(objects && {
        children: fieldsOf(objects),
        hasEmpty: objects.some((object) => Object.keys(object).length === 0),
      }),
    };
  });
}

/** Some fields, and all those within them. */
export function allOf(fields: Field[]): Field[] {
  return fields.flatMap((field) => [field, ...allOf(field.children ?? [])]);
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
  if (values.every((value) => value?.constructor === Object))
    return hasSteadyKeys(values as Row[]) ? "OBJECT" : "CBOR";
  const element = values.every(Array.isArray) ? typeOf(values.flat()) : "CBOR";
  return /^(CBOR|ARRAY)/.test(element) ? "CBOR" : `ARRAY<${element}>`;
}

/** A map whose keys are data has far more of them in all than in any one record. */
function hasSteadyKeys(objects: Row[]): boolean {
  const keys = objects.map(Object.keys);
  const distinct = new Set(keys.flat()).size;
  return (
    distinct > 0 && distinct <= 4 * keys.reduce((most, { length }) => Math.max(most, length), 0)
  );
}

function numberType(values: number[]): string {
  if (!values.every(Number.isSafeInteger)) return "F64";
  const sign = values.some((value) => value < 0) ? 1 : 0;
  const fits = (bits: number): boolean =>
    values.every((value) => Math.abs(value) < 2 ** (bits - sign));
  return `${sign ? "I" : "U"}${[8, 16, 32].find(fits) ?? 64}`;
}
