import type { Definition } from "@pilpack/core";
import { ConvertError, type Note } from "../../../errors.js";
import {
  type GroupLimits,
  Groups,
  ofOneDefinition,
  type Part,
  recordsIn,
  type Rows,
} from "../../../rows.js";
import { listed } from "../../../wording.js";
import type { PartWriter } from "../../format.js";
import type { ColumnFormat } from "../types.js";
import { cast, Gaps } from "./cast.js";
import { vectorOf } from "./frames.js";
import type { OutNode } from "./node.js";
import { type Batch, Plan } from "./plan.js";
import { SpanFinder } from "./spans.js";
import { ColumnRefusal, NO_BYTES, type Vector } from "./vector.js";

/** Options of `writeArrow` and `writeParquet`. */
export interface ColumnWriteOptions {
  /** The keys to write, dynamic ones too, in their order. Other values are not read. Default: all. */
  fields?: readonly string[] | undefined;
  /** How many records to leave out at the start. Default: 0. */
  skip?: number | undefined;
  /** The most records to write. Default: all. */
  limit?: number | undefined;
  /** Told, at the end, of the fields that were both ABSENT and NULL, and of objects that became JSON. */
  onNote?: ((note: Note) => void) | undefined;
}

export const COLUMN_WRITE_RULES = {
  fields: "array",
  skip: { min: 0 },
  limit: { min: 0 },
  onNote: "function",
} as const;

/** The same, within the package. */
export interface BatchOptions extends ColumnWriteOptions {
  /** Gives the same rows once more, if they are not those of a stream. */
  again?: (() => AsyncIterable<Rows>) | undefined;
  /** Gives the `fields`, once the Definition is known. */
  fieldsIn?: ((definition: Definition) => string[]) | undefined;
  /** Is given the names of what has to be written as JSON. */
  asJson?: Set<string> | undefined;
}

/** What turns the batches of one file into its bytes. `absent` names what has only nulls that were ABSENT. */
export interface BatchWriter {
  /** What to show all of a column's values to before the first batch, where they can be read twice. */
  previewOf?(column: number): ((vector: Vector) => void) | undefined;
  write(
    batch: readonly Vector[],
    absent: readonly string[],
  ): Promise<Uint8Array> | Uint8Array | undefined;
  finish(absent: readonly string[]): Promise<Uint8Array> | Uint8Array;
  /** Set if batches are written in groups, none of which depends on another. */
  readonly groups?: {
    readonly limits: GroupLimits;
    /** Writes the batches that wait. */
    end(): Promise<Uint8Array>;
    /** The same in a worker, and what the main thread then does with the result. */
    takePart(): Promise<Part>;
    putPart(part: Part): Uint8Array[];
  };
}

export type CreateWriter = (definition: Definition, columns: readonly OutNode[]) => BatchWriter;

/** One PAC's columns. */
interface Columns {
  readonly vectors: Vector[];
  readonly absent: string[];
}

/** What a worker gives: a group that it has written, or else the columns for the file's one writer. */
interface Facts {
  readonly gaps: Gaps;
  readonly batches: Columns[];
  readonly group?: unknown;
}

/** Takes the PACs of one file to columns, and to its writer. */
class Table {
  readonly plan: Plan;
  readonly writer: BatchWriter;
  readonly #reader: BatchReader;
  readonly #format: ColumnFormat;

  constructor({ pac }: Rows, plan: Plan, format: ColumnFormat, createWriter: CreateWriter) {
    this.plan = plan;
    this.writer = createWriter(
      pac.definition as Definition,
      plan.columns.map(({ node }) => node),
    );
    this.#reader = new BatchReader(plan.columns.flatMap(({ fields }) => fields));
    this.#format = format;
  }

  /** Adds its gaps to `all`. */
  columnsOf(rows: Rows, all: Gaps, mayHaveLateShapes = false): Columns {
    const [{ plan }, gaps] = [this, new Gaps()];
    const vectors = this.#reader.read(rows, (batch) => {
      if (mayHaveLateShapes) refuseLateShapes(plan, batch);
      return plan.columns.map(({ node, read }) => cast(node, read(batch), this.#format, gaps));
    });
    all.add(gaps);
    return { vectors, absent: gaps.onlyAbsent };
  }
}

/** For a worker: makes the parts that `writeBatches` takes. */
export function batchPartWriter(
  options: BatchOptions,
  format: ColumnFormat,
  createWriter: CreateWriter,
): PartWriter {
  let idle: Table | undefined;
  return async (selected) => {
    // One that meets a fault is left with half a group.
    let table = idle;
    idle = undefined;
    const [gaps, batches, chunks] = [new Gaps(), [] as Columns[], [] as Uint8Array[]];
    for await (const rows of selected) {
      table ??= new Table(
        rows,
        planWith(rows, options, format, options.asJson!),
        format,
        createWriter,
      );
      const columns = table.columnsOf(rows, gaps);
      if (rows.to === rows.from) continue;
      if (!table.writer.groups) batches.push(columns);
      else chunks.push((await table.writer.write(columns.vectors, columns.absent)) ?? NO_BYTES);
    }
    const group = await table!.writer.groups?.takePart();
    idle = table;
    const facts: Facts = { gaps, batches, group: group?.facts };
    return {
      chunks: [...chunks, ...(group?.chunks ?? [])].filter(({ length }) => length > 0),
      facts,
    };
  };
}

/** Gives each PAC to a writer as one batch of columns, and passes on what it writes. */
export async function* writeBatches(
  selected: AsyncIterable<Rows | Part>,
  options: BatchOptions,
  format: ColumnFormat,
  createWriter: CreateWriter,
): AsyncGenerator<Uint8Array, void> {
  let file: Table | undefined;
  let groups: Groups | undefined;
  const all = new Gaps();
  for await (const rows of ofOneDefinition(selected)) {
    if (!("pac" in rows)) {
      const { writer } = file!;
      const { gaps, batches, group } = rows.facts as Facts;
      all.add(gaps);
      yield* writer.groups?.putPart({ chunks: rows.chunks, facts: group }) ?? [];
      for (const { vectors, absent } of batches) yield (await writer.write(vectors, absent))!;
      continue;
    }
    if (!file) {
      file = new Table(rows, await planOf(rows, options, format), format, createWriter);
      if (options.again) await showAhead(options.again, file.plan, file.writer, format);
    }
    const { writer } = file;
    const { vectors, absent } = file.columnsOf(rows, all, !options.again);
    const bytes = rows.to > rows.from && (await writer.write(vectors, absent));
    if (bytes) yield bytes;
    if (!writer.groups) continue;
    groups ??= new Groups(writer.groups.limits);
    if (groups.add(rows.to - rows.from, rows.pac.pac.length)) yield await writer.groups.end();
  }
  if (!file) throw new ConvertError("file", "there is no PAC to take the columns from");

  yield await file.writer.finish(all.onlyAbsent);
  const say = (code: Note["code"], names: string[], opening: string): void => {
    if (names.length > 0)
      options.onNote?.({ code, message: `${opening} ${listed(names)}.`, choices: [] });
  };
  say("absent-and-null", all.mixed, "ABSENT and NULL both became null in");
  say(
    "column-type",
    file.plan.columns.flatMap(({ node }) => withOffsets(node)),
    "Times became instants in UTC, without their offsets, in",
  );
}

async function showAhead(
  again: () => AsyncIterable<Rows>,
  plan: Plan,
  writer: BatchWriter,
  format: ColumnFormat,
): Promise<void> {
  const wanted = plan.columns.flatMap((column, c) => {
    const show = writer.previewOf?.(c);
    return show ? { ...column, show } : [];
  });
  if (wanted.length === 0) return;
  const reader = new BatchReader(wanted.flatMap(({ fields }) => fields));
  for await (const rows of again()) {
    reader.read(rows, (batch) => {
      for (const { node, read, show } of wanted) show(cast(node, read(batch), format, undefined));
    });
  }
}

function withOffsets({ name, form, children }: OutNode): string[] {
  return form?.means?.kind === "offset_datetime" ? [name] : children.flatMap(withOffsets);
}

/** An own field may hold what no struct can, so those are read first. Of a stream, only the first PAC can be. */
async function planOf(first: Rows, options: BatchOptions, format: ColumnFormat): Promise<Plan> {
  const { asJson = new Set() } = options;
  const plan = planWith(first, options, format, asJson);
  if (plan.open.length === 0) return plan;
  const reader = new BatchReader(plan.open.map(({ own }) => own.name));
  for await (const rows of options.again?.() ?? [first]) {
    for (const name of reader.read(rows, (batch) => misshapenIn(plan, batch))) asJson.add(name);
    if (asJson.size === plan.open.length) break;
  }
  if (asJson.size === 0) return plan;
  const message = `Written as JSON, as their values have no one shape: ${listed([...asJson])}.`;
  options.onNote?.({ code: "column-type", message, choices: [] });
  return planWith(first, options, format, asJson);
}

function planWith(
  { pac }: Rows,
  { fields, fieldsIn }: BatchOptions,
  format: ColumnFormat,
  asJson: ReadonlySet<string>,
): Plan {
  const definition = pac.definition as Definition;
  return new Plan(definition, fieldsIn?.(definition) ?? fields?.map(String), format, asJson);
}

function misshapenIn({ open }: Plan, batch: Batch): string[] {
  return open.flatMap(({ own, check }) => {
    try {
      check(batch.vectorOf(own));
      return [];
    } catch (error) {
      if (error instanceof ColumnRefusal) return own.name;
      throw error;
    }
  });
}

function refuseLateShapes(plan: Plan, batch: Batch): void {
  const [name] = misshapenIn(plan, batch);
  if (name === undefined) return;
  const detail =
    "a value has another shape than those of the first PAC; from a file, and not a stream, it would be written as JSON";
  throw new ColumnRefusal(detail, name);
}

/** Finds some fields' values in the PACs of one Definition. */
class BatchReader {
  readonly #names: readonly string[];
  #finder: SpanFinder | undefined;

  constructor(names: Iterable<string>) {
    this.#names = [...new Set(names)];
  }

  /** The batch is good only while it is being used. A fault in it is given its PAC. */
  read<Result>(rows: Rows, use: (batch: Batch) => Result): Result {
    const { pac, from, to } = rows;
    const members = pac.members();
    const fields = this.#names.map((name) => members.field(name));
    let records: object[] | undefined;
    try {
      const found = (this.#finder ??= new SpanFinder(fields)).find(members);
      const places = new Map(fields.map(({ name }, c) => [name, c]));
      return use({
        vectorOf({ name }) {
          const c = places.get(name)!;
          const { view, starts, ends } = found[c]!;
          return vectorOf(fields[c]!, {
            view,
            starts: starts.subarray(from, to),
            ends: ends.subarray(from, to),
          });
        },
        records: () => (records ??= [...recordsIn(rows)].flat()),
      });
    } catch (error) {
      throw pac.place(error);
    }
  }
}
