/** A record as every contender receives it. */
export type Row = Record<string, unknown>;

/** One field of a Definition. */
export interface Field {
  name: string;
  type: string;
  values?: string[];
}

/** Records of one Definition. */
export interface Dataset {
  fields: Field[];
  records: Row[];
  adaptive?: boolean;
  /** 64-bit integers and timestamps are numbers here, not bigints. */
  numbers?: boolean;
}

/** Which target a shape is held to. */
export type Kind = "typed" | "patch" | "cbor" | "huge";

/** Reads a file of vega-datasets, from the disk or over HTTP. */
export type Fetch = (name: string) => Promise<unknown>;

/** A workload. */
export interface Shape {
  name: string;
  kind: Kind;
  about: string;
  /** One dataset for each Definition in use. */
  load: (fetch: Fetch) => Dataset[] | Promise<Dataset[]>;
}

/** Fields from their types by name; a list of strings is a dictionary. */
export function fieldsOf(types: Record<string, string | string[]>): Field[] {
  return Object.entries(types).map(([name, type]) =>
    typeof type === "string" ? { name, type } : { name, type: "STRING", values: type },
  );
}

/** `length` records from `start` on, going round again where the dataset is shorter. */
export function take({ records }: Dataset, length: number, start = 0): Row[] {
  return Array.from({ length }, (_, index) => records[(start + index) % records.length]!);
}
