import { type AnyRecord, type Definition, type FieldDescription, PilError } from "@pilpack/core";
import { ConvertError, type Note, placed } from "../../../errors.js";
import { Changes, type WatchedField } from "../../../fit/changes.js";
import { parseFileName } from "../../../file/name.js";
import { type AnyDefinition, checkDefinition } from "../../../options.js";
import { listed, quoted } from "../../../wording.js";
import { DYNAMIC, formOf } from "@pilpack/core/forms";
import { definitionIn, type Metadata } from "../metadata.js";
import {
  type ChosenColumn,
  definitionOf,
  fieldsByColumn,
  stillDescribes,
  withTimeUnits,
} from "./definition.js";
import { cborFit, type Fit, fitOf, typeOf } from "./fitting.js";
import { Elements, type InBatch, type InColumn, type Shape } from "./shapes.js";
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
  /** Told if the file carries a Definition that no longer describes it, and of values that are respelt. */
  onNote?: ((note: Note) => void) | undefined;
}

export const COLUMN_READ_RULES = {
  definition: "object",
  fields: "array",
  name: "string",
  fileName: "string",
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

/** What each format makes of a file. */
export interface ColumnFile {
  readonly metadata: Metadata | null | undefined;
  readonly columns: readonly InColumn[];
  batches(chosen: readonly number[], elements: Elements): AsyncIterable<InBatch>;
  close?(): Promise<unknown>;
}

/** Where a column's values go. */
interface Target {
  readonly column: string;
  readonly field: string;
  /** Whether it is one attribute of `@fields`. */
  readonly isAttribute: boolean;
  readonly fit: Fit | undefined;
  /** Its field, if that may spell the values otherwise than the column does. */
  readonly watched?: WatchedField | undefined;
}

/** Few records at a time die young, which is cheap. */
const BATCH_ROWS = 512;
const BATCH_ELEMENTS = 2 ** 16;

/** Settles a file's Definition, and turns its rows into records. */
export async function openColumns(
  format: string,
  open: () => Promise<ColumnFile>,
  options: ColumnReadOptions,
): Promise<OpenedColumns> {
  if (options.definition) checkDefinition(options.definition);
  let opened: ColumnFile | undefined;
  try {
    const file = (opened = await open());
    const chosen = chosenIndexes(file.columns, options.fields?.map(String));
    const carried = definitionIn(file.metadata);
    const stored = chosen.map((index) => describe(file.columns[index]!));
    const columns = carried ? withTimeUnits(stored, carried) : stored;
    const definition =
      (options.definition as Definition | undefined) ??
      (await ownDefinition(carried, columns, options));
    const changes = new Changes(definition, true);
    const targets = targetsOf(definition, columns, changes);
    const report = (): void => changes.notes().forEach((note) => options.onNote?.(note));
    return {
      definition,
      columns: columns.map(({ name }) => name),
      records: recordsOf(format, file, chosen, targets, report),
    };
  } catch (error) {
    await opened?.close?.();
    throw refusalOf(format, error);
  }
}

/** The libraries say that bytes are wrong by throwing whatever they run into. */
function refusalOf(format: string, error: unknown, field?: string): unknown {
  if (error instanceof SourceFailure) return error.cause;
  if (error instanceof ConvertError) return field === undefined ? error : placed(error, { field });
  if (error instanceof PilError) return placed(error, { field });
  const cause = error instanceof Error ? error.message : String(error);
  return new ConvertError("file", `the ${format} data is damaged or cut short: ${cause}`, {
    field,
  });
}

function chosenIndexes(columns: readonly InColumn[], chosen?: readonly string[]): number[] {
  const names = columns.map(({ name }) => name);
  const indexes = new Map(names.map((name, index) => [name, index]));
  const repeated = new Set(names.filter((name, index) => indexes.get(name) !== index));
  if (chosen?.length === 0) throw new ConvertError("option", "no field is chosen");
  if (names.length === 0) throw new ConvertError("file", "it has no columns");
  return Array.from(new Set(chosen ?? names), (name) => {
    if (repeated.has(name)) throw new ConvertError("file", `two columns are named ${quoted(name)}`);
    if (indexes.has(name)) return indexes.get(name)!;
    throw new ConvertError("option", `there is no column ${quoted(name)}, only ${listed(names)}`);
  });
}

function describe(column: InColumn): ChosenColumn {
  try {
    return { name: column.name, shape: column.shape(), entries: () => column.entries() };
  } catch (error) {
    throw placed(error, { field: column.name });
  }
}

async function ownDefinition(
  carried: Definition | undefined,
  columns: readonly ChosenColumn[],
  { name, fileName = "", onNote }: ColumnReadOptions,
): Promise<Definition> {
  if (carried && stillDescribes(carried, columns)) return carried;
  if (carried) {
    const message = `The columns are no longer those of ${quoted(carried.name)}, which the file carries, so they get a new Definition.`;
    onNote?.({ code: "new-definition", message, choices: [] });
  }
  return definitionOf(name ?? (parseFileName(fileName).stem || "records"), columns, carried);
}

function targetsOf(
  definition: Definition,
  columns: readonly ChosenColumn[],
  changes: Changes,
): Target[] {
  const fields = fieldsByColumn(definition);
  return columns.map(({ name: column, shape }) => {
    const field = fields.get(column);
    if (field) {
      const watched = mayRespell(shape, field) ? changes.of(field.name) : undefined;
      return { column, field: field.name, isAttribute: false, fit: fitOf(shape, field), watched };
    }
    if (!fields.has(DYNAMIC)) {
      throw new ConvertError(
        "value",
        `the Definition has no field for the column ${quoted(column)}`,
      );
    }
    return { column, field: DYNAMIC, isAttribute: true, fit: cborFit(shape) };
  });
}

/** Only text has a spelling to lose, and an integer that is taken for a time. */
function mayRespell(shape: Shape, field: FieldDescription): boolean {
  const [from, to] = [formOf({ type: typeOf(shape), annotations: {} }), formOf(field)];
  return from.kind === "text" || (from.kind === "integer" && to.kind === "time");
}

async function* recordsOf(
  format: string,
  file: ColumnFile,
  chosen: readonly number[],
  targets: readonly Target[],
  report: () => void,
): AsyncGenerator<AnyRecord[], void> {
  const elements = new Elements();
  const builder = new RecordBuilder(targets);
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

/** Builds records, and knows where it is if that fails. */
class RecordBuilder {
  /** The rows of earlier batches. */
  before = 0;
  row = 0;
  target: Target | undefined;
  readonly #targets: readonly Target[];
  /** Copies of it have every key already, `__proto__` included, and so one shape. */
  readonly #blank: Record<string, unknown>;

  constructor(targets: readonly Target[]) {
    this.#targets = targets;
    this.#blank = Object.fromEntries(targets.map(({ field }) => [field, undefined]));
  }

  /** The next few records of a batch. */
  next({ length, readers, absent }: InBatch, elements: Elements): AnyRecord[] {
    const targets = this.#targets;
    const hasNull = targets.map(({ column }) => column !== DYNAMIC && !absent.has(column));
    const records: Record<string, unknown>[] = [];
    const end = Math.min(length, this.row + BATCH_ROWS);
    for (elements.count = 0; this.row < end && elements.count < BATCH_ELEMENTS; this.row++) {
      const record = { ...this.#blank };
      let attributes: Record<string, unknown> | undefined;
      for (let c = 0; c < targets.length; c++) {
        const { column, field, isAttribute, fit, watched } = (this.target = targets[c]!);
        const read = readers[c]!(this.row);
        if (read === null && !hasNull[c]) continue;
        const value = fit && read !== null ? fit(read as never) : read;
        watched?.see(read, value, `in record ${this.before + this.row}`);
        if (isAttribute) (attributes ??= Object.create(null) as typeof record)[column] = value;
        else record[field] = value;
      }
      if (attributes) record[DYNAMIC] = { ...(record[DYNAMIC] as object), ...attributes };
      records.push(record);
    }
    this.target = undefined;
    return records;
  }
}
