import { type AnyRecord, type Definition, PilError } from "@pilpack/core";
import { ConvertError, type Note, placed } from "../../../errors.js";
import { Changes } from "../../../fit/changes.js";
import { parseFileName } from "../../../file/name.js";
import { type AnyDefinition, checkDefinition } from "../../../options.js";
import { listed, quoted } from "../../../wording.js";
import { DYNAMIC } from "@pilpack/core/forms";
import type { TreeNode } from "@pilpack/core/nesting";
import { withoutRepeats } from "../../repeats.js";
import { definitionIn } from "../metadata.js";
import { nodesOf } from "../nodes.js";
import { isJson } from "../types.js";
import { RecordBuilder } from "./builder.js";
import { describes, withTimeUnits } from "./carried.js";
import { changesTo, type ChosenColumn, definitionOf } from "./definition.js";
import { type ColumnFile, Elements, type InColumn } from "./file.js";
import { type Implied, namedRangeIn, rangeColumn, withImplied } from "./implied.js";
import { irregularIn } from "./look-ahead.js";
import { shapeOf } from "./shapes.js";
import { SourceFailure } from "./source.js";

/** Options of `readArrow` and `readParquet`. */
export interface ColumnReadOptions {
  /** Default: the one that the file carries, or else one made from its columns. */
  definition?: AnyDefinition | undefined;
  /** The columns to read. Default: all. */
  fields?: readonly string[] | undefined;
  /** The identity of a Definition that is made. Default: the file's name without extensions, or `records`. */
  name?: string | undefined;
  fileName?: string | undefined;
  /** Make one CBOR field of a struct. Default: false, and a Definition that is made has a field for each member. */
  flat?: boolean | undefined;
  /** Told of whatever is renamed, respelt or will come back as another type. */
  onNote?: ((note: Note) => void) | undefined;
}

/** The same, within the package. */
export interface OpenOptions extends ColumnReadOptions {
  /** The columns that the file's path stands for. */
  partitions?: readonly Implied[] | undefined;
}

export const COLUMN_READ_RULES = {
  definition: "object",
  fields: "array",
  name: "string",
  fileName: "string",
  flat: "boolean",
  onNote: "function",
} as const;

/** A file of columns, opened. */
export interface OpenedColumns {
  readonly definition: Definition;
  /** The names of the columns that are read. */
  readonly columns: readonly string[];
  /** Its records in batches, for `packStream` or `encodeStream`. They can be read once. */
  readonly records: AsyncGenerator<AnyRecord[], void>;
}

/** Settles a file's Definition, and turns its rows into records. */
export async function openColumns(
  format: string,
  open: (options: OpenOptions) => Promise<ColumnFile>,
  given: OpenOptions,
): Promise<OpenedColumns> {
  const options = { ...given, onNote: given.onNote && blameless(given.onNote) };
  if (options.definition) checkDefinition(options.definition);
  let opened: ColumnFile | undefined;
  try {
    const file = await withEveryColumn((opened = await open(options)), options);
    const carried = definitionIn(file.metadata);
    const nodes = carried && nodesOf(carried);
    const columns = chosenIndexes(file.columns, options.fields?.map(String)).map((index) =>
      describe(file.columns[index]!, index, nodes),
    );
    const definition =
      (options.definition as Definition | undefined) ??
      (await ownDefinition(file, carried, columns, options));
    const changes = new Changes(definition, true);
    const builder = new RecordBuilder(definition, columns, changes);
    const report = (): void => changes.notes().forEach((note) => options.onNote?.(note));
    return {
      definition,
      columns: columns.map(({ name }) => name),
      records: recordsOf(
        format,
        file,
        columns.map(({ index }) => index),
        builder,
        report,
      ),
    };
  } catch (error) {
    await opened?.close?.();
    throw refusalOf(format, error);
  }
}

/** A listener whose own errors reach the caller as they are. */
function blameless(onNote: (note: Note) => void): (note: Note) => void {
  return (note) => {
    try {
      onNote(note);
    } catch (cause) {
      throw new SourceFailure("", { cause });
    }
  };
}

/** How engines say that they have no memory for a buffer or a string. */
const NO_MEMORY = /allocation failed|out of memory|invalid string length/i;

/** The libraries say that bytes are wrong by throwing whatever they run into. */
function refusalOf(format: string, error: unknown, field?: string): unknown {
  if (error instanceof SourceFailure) return error.cause;
  if (error instanceof ConvertError) return field === undefined ? error : placed(error, { field });
  if (error instanceof PilError) return placed(error, { field });
  const reason = error instanceof Error ? error.message : String(error);
  const detail = NO_MEMORY.test(reason)
    ? `there is not enough memory to read the ${format} data`
    : `the ${format} data is damaged or cut short: ${reason}`;
  return new ConvertError("file", detail, { field, cause: error });
}

/** A file with a name of its own for each column, and with those that it only implies. */
async function withEveryColumn(file: ColumnFile, options: OpenOptions): Promise<ColumnFile> {
  const { partitions = [], definition, onNote } = options;
  const names = withoutRepeats(
    file.columns.map(({ name }) => name),
    onNote,
  );
  const columns = file.columns.map((column, at) => ({ ...column, name: names[at]! }));
  const range = namedRangeIn(file.metadata);
  const index = range && (await rangeColumn(file, range));
  if (range && !index) {
    const message = `The index ${quoted(range.name)} of pandas is left out, as its range does not match the rows.`;
    onNote?.({ code: "column-type", message, choices: [] });
  }
  // A named Definition need not have fields for what is not among the file's own columns.
  const nodes = definition && nodesOf(definition as Definition);
  const implied = [...(index ? [index] : []), ...partitions];
  return withImplied(
    { ...file, columns },
    implied.filter(({ field }) => nodes?.has(field.name) ?? true),
  );
}

function chosenIndexes(columns: readonly InColumn[], chosen?: readonly string[]): number[] {
  const names = columns.map(({ name }) => name);
  const indexes = new Map(names.map((name, index) => [name, index]));
  if (chosen?.length === 0) throw new ConvertError("option", "no field is chosen");
  if (names.length === 0) throw new ConvertError("file", "it has no columns");
  return Array.from(new Set(chosen ?? names), (name) => {
    if (indexes.has(name)) return indexes.get(name)!;
    throw new ConvertError("option", `there is no column ${quoted(name)}, only ${listed(names)}`);
  });
}

function describe(
  column: InColumn,
  index: number,
  carried: ReadonlyMap<string, TreeNode> | undefined,
): ChosenColumn {
  const { name } = column;
  try {
    const field = withTimeUnits(column.type(), carried?.get(name));
    shapeOf(field);
    return { name, index, field, entries: (keys) => column.entries(keys) };
  } catch (error) {
    throw placed(error, { field: name });
  }
}

async function ownDefinition(
  file: ColumnFile,
  carried: Definition | undefined,
  columns: readonly ChosenColumn[],
  { name, fileName = "", flat = false, onNote }: ColumnReadOptions,
): Promise<Definition> {
  const nodes = carried && nodesOf(carried);
  const isDescribed = ({ name, field }: ChosenColumn): boolean =>
    nodes!.has(name) ? describes(nodes!.get(name)!, field) : nodes!.has(DYNAMIC) && isJson(field);
  if (carried && columns.every(isDescribed)) return carried;
  if (carried) {
    const message = `The columns are no longer those of ${quoted(carried.name)}, which the file carries, so they get a new Definition.`;
    onNote?.({ code: "new-definition", message, choices: [] });
  }
  const irregular = await irregularIn(file, columns);
  for (const column of columns) for (const note of changesTo(column, irregular)) onNote?.(note);
  const identity = name ?? (parseFileName(fileName).stem || "records");
  return definitionOf(identity, columns, { carried: nodes, irregular, isFlat: flat });
}

async function* recordsOf(
  format: string,
  file: ColumnFile,
  chosen: readonly number[],
  builder: RecordBuilder,
  report: () => void,
): AsyncGenerator<AnyRecord[], void> {
  const elements = new Elements();
  try {
    for await (const batch of file.batches(chosen, elements)) {
      for (builder.row = 0; builder.row < batch.length;) yield builder.next(batch, elements);
      builder.before += batch.length;
    }
    report();
  } catch (error) {
    const refusal = refusalOf(format, error, builder.target?.column);
    if (!(refusal instanceof ConvertError) || refusal.code === "file") throw refusal;
    const detail = `record ${builder.before + builder.row}: ${refusal.detail}`;
    throw new ConvertError("value", detail, { field: refusal.field });
  } finally {
    await file.close?.();
  }
}
