import { hasMeaning } from "@pilpack/core/forms";
import * as arrow from "@uwdata/flechette";
import { type ColumnFile, Elements, type ReadBatches } from "./file.js";
import type { Metadata } from "../metadata.js";

// Columns that a file has no values for: the parts of its path, and an index that pandas only describes.

/** Such a column, and its value in the row with a number. */
export interface Implied {
  readonly field: arrow.Field;
  readonly valueAt: (row: number) => unknown;
}

/** What Hive and Spark, and DuckDB, call the folder of the rows that have no value. */
const NO_VALUE = ["__HIVE_DEFAULT_PARTITION__", "NULL"];

/** The same file with more columns, unless it has ones of their names. */
export function withImplied(file: ColumnFile, given: readonly Implied[]): ColumnFile {
  const implied = given.filter(
    ({ field }) => !file.columns.some(({ name }) => name === field.name),
  );
  const own = file.columns.length;
  const adding = (read: ReadBatches): ReadBatches =>
    async function* (chosen, elements) {
      let rows = 0;
      const stored = chosen.filter((index) => index < own);
      for await (const batch of read(stored, elements)) {
        const [before, left] = [rows, [...batch.readers]];
        const readers = chosen.map((index) =>
          index < own
            ? left.shift()!
            : (row: number) => implied[index - own]!.valueAt(before + row),
        );
        yield { ...batch, readers };
        rows += batch.length;
      }
    };
  const columns = implied.map(({ field }) => ({
    name: field.name,
    type: () => field,
    entries: () => Promise.resolve(undefined),
  }));
  return {
    ...file,
    columns: [...file.columns, ...columns],
    batches: adding(file.batches),
    lookAhead: adding(file.lookAhead),
  };
}

/** The type of each key, by the files of a job, which may be thousands. */
const partitionTypes = new WeakMap<object, Map<string, arrow.DataType>>();

/** The `key=value` folders in a path. Each has the type that suits its values in the paths of all the `files`. */
export function partitionsOf(
  path: string,
  files: readonly { name: string | undefined }[],
): Implied[] {
  if (!partitionTypes.has(files)) partitionTypes.set(files, new Map());
  const types = partitionTypes.get(files)!;
  return Array.from(partsOf(path), ([key, text]) => {
    if (!types.has(key))
      types.set(key, typeOfParts(files.flatMap(({ name = "" }) => partsOf(name).get(key) ?? [])));
    const type = types.get(key)!;
    const isInteger = text !== null && type.typeId === arrow.Type.Int;
    const value = isInteger ? (type.bitWidth === 32 ? Number(text) : BigInt(text)) : text;
    return { field: arrow.field(key, type), valueAt: () => value };
  });
}

function typeOfParts(texts: readonly string[]): arrow.DataType {
  const areAll = (test: (text: string) => boolean): boolean =>
    texts.length > 0 && texts.every(test);
  if (areAll((text) => /^(?:0|-?[1-9]\d{0,17})$/.test(text)))
    return arrow.int(areAll((text) => Math.abs(Number(text)) < 2 ** 31) ? 32 : 64);
  const isDate = (text: string): boolean =>
    text.length === 10 && hasMeaning(text, { kind: "date", places: 0 });
  return areAll(isDate) ? arrow.dateDay() : arrow.utf8();
}

function partsOf(path: string): Map<string, string | null> {
  const parts = new Map<string, string | null>();
  for (const [, key, text] of path.matchAll(/(?<=^|[/\\])([^/\\=]+)=([^/\\]*)(?=[/\\])/g))
    parts.set(unescaped(key!), NO_VALUE.includes(text!) ? null : unescaped(text!));
  return parts;
}

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** An index of evenly spaced integers. */
interface Range {
  readonly name: string;
  readonly start: number;
  readonly stop: number;
  readonly step: number;
}

/** The index that pandas has described, if it has a name. One without is just the rows' numbers. */
export function namedRangeIn(metadata: Metadata | null | undefined): Range | undefined {
  try {
    const { index_columns: indexes } = JSON.parse(metadata?.get("pandas") ?? "") as {
      index_columns: Range[];
    };
    return indexes.find(
      ({ name, start, stop, step }) =>
        typeof name === "string" && [start, stop, step].every(Number.isSafeInteger),
    );
  } catch {
    return undefined;
  }
}

/** Its column. There is none if the rows are not as many, as when another program has filtered them. */
export async function rangeColumn(file: ColumnFile, range: Range): Promise<Implied | undefined> {
  const { name, start, stop, step } = range;
  let rows = 0;
  for await (const { length } of file.lookAhead([], new Elements())) rows += length;
  if (rows !== Math.max(0, Math.ceil((stop - start) / step))) return undefined;
  return { field: arrow.field(name, arrow.int64()), valueAt: (row) => BigInt(start + row * step) };
}
