import { identifyFile, parseFileName } from "@pilpack/convert";
import type { ColumnReadOptions, OpenedColumns } from "@pilpack/convert/arrow";
import type { Definition } from "@pilpack/core";
import { printNote } from "../faults.js";
import { isText } from "./binary.js";
import type { Source } from "./source.js";

/** The formats that store columns. Their libraries are loaded only when such a file is met. */
export type ColumnFormat = "arrow" | "parquet";

/** The flags that say how to read one. */
export interface ColumnFlags {
  /** Each `--fields` as it was given. */
  fields?: string[] | undefined;
  name?: string | undefined;
}

/** Files that were opened for their Definition. A pipe cannot be opened again. */
const waiting = new WeakMap<Source, OpenedColumns>();

export function asColumnFormat(format: string | undefined): ColumnFormat | undefined {
  return format === "arrow" || format === "parquet" ? format : undefined;
}

/** Whether a file is Arrow or Parquet, by its content or, as its start may be damaged, by its name. */
export async function columnFormatOf(source: Source): Promise<ColumnFormat | undefined> {
  if (source.isKeyboard) return undefined;
  const start = await source.start();
  const named = isText(start) ? undefined : parseFileName(source.name).format;
  return asColumnFormat(identifyFile(start)) ?? asColumnFormat(named);
}

/** The Definition that a file of columns carries, or one made from its columns. */
export async function definitionOfColumns(source: Source, flags: ColumnFlags): Promise<Definition> {
  const opened = await openColumns(source, optionsOf(source, flags));
  waiting.set(source, opened);
  return opened.definition;
}

/** The records of a file of columns, in batches. */
export async function* recordsOfColumns(
  source: Source,
  definition: Definition,
  flags: ColumnFlags,
): AsyncGenerator<object[], void> {
  const opened = waiting.get(source);
  // Its records suit only the Definition that it was opened with.
  if (opened?.definition === definition) yield* opened.records;
  else yield* (await openColumns(source, { ...optionsOf(source, flags), definition })).records;
}

function optionsOf(source: Source, { fields, name }: ColumnFlags): ColumnReadOptions {
  return {
    name,
    fields: fields?.flatMap((list) => list.split(",")),
    fileName: source.isStdin ? undefined : source.name,
    onNote: printNote,
  };
}

/** Opens a file of columns with the reader for its format. */
export async function openColumns(
  source: Source,
  options: ColumnReadOptions,
): Promise<OpenedColumns> {
  const read =
    (await columnFormatOf(source)) === "arrow"
      ? (await import("@pilpack/convert/arrow")).readArrow
      : (await import("@pilpack/convert/parquet")).readParquet;
  // Only Arrow's stream, which starts with this byte, can be read without the index at a file's end.
  const isStream = (await source.start())[0] === 0xff;
  return read(isStream ? source : await source.ranges(), options);
}
