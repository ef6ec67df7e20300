import { type Definition, encodeStream } from "@pilpack/core";
import { evolve } from "@pilpack/core/evolve";
import { DYNAMIC, keyOf } from "@pilpack/core/forms";
import { flatRecord, treeOf } from "@pilpack/core/nesting";
import { digestOf } from "@pilpack/pac";
import type { Note } from "../../errors.js";
import type { InputFile } from "../../file/input.js";
import type { Job } from "../../job.js";
import type { GroupLimits } from "../../rows.js";
import {
  type Format,
  type Frames,
  type Input,
  splitNames,
  type Stored,
  type Target,
  type Writing,
} from "../format.js";
import { namesIn } from "../text/fields.js";
import { partitionsOf } from "./in/implied.js";
import type { OpenedColumns, OpenOptions } from "./in/records.js";
import type { ColumnSource } from "./in/source.js";
import { nodesOf } from "./nodes.js";
import {
  type BatchOptions,
  batchPartWriter,
  type CreateWriter,
  writeBatches,
} from "./out/batches.js";
import type { ColumnFormat } from "./types.js";

/** What a format of columns can do. */
interface Columnar {
  readonly read: (source: ColumnSource, options: OpenOptions) => Promise<OpenedColumns>;
  readonly name: ColumnFormat;
  readonly writer: (writing: Writing, onNote: BatchOptions["onNote"]) => CreateWriter;
  readonly groups?: GroupLimits;
  /** Whether a stream can be read as it comes, even if its Definition is to be made. Default: none can. */
  readonly readsOnce?: (file: InputFile, hasDefinition: boolean) => Promise<boolean>;
}

export function columnFormat(columnar: Columnar): Format {
  return {
    open: (file, job) => new ColumnInput(columnar, file, job),
    write: (rows, writing) =>
      writeBatches(
        rows,
        optionsOf(writing),
        columnar.name,
        columnar.writer(writing, writing.job.note),
      ),
    partWriter: (writing) =>
      Promise.resolve(
        batchPartWriter(optionsOf(writing), columnar.name, columnar.writer(writing, undefined)),
      ),
    groups: columnar.groups,
  };
}

function optionsOf({ job, again, asJson }: Writing): BatchOptions {
  const { fields } = job.options;
  // The Definition shows which names have commas.
  const fieldsIn = fields && ((definition: Definition) => splitNames(fields, namesIn(definition)));
  return { onNote: job.note, again, asJson, fieldsIn };
}

class ColumnInput implements Input {
  readonly #columnar: Columnar;
  readonly #file: InputFile;
  readonly #job: Job;
  #own: Definition | undefined;
  /** The records of a stream that was opened for its Definition, and cannot be opened again. */
  #waiting: OpenedColumns["records"] | undefined;

  constructor(columnar: Columnar, file: InputFile, job: Job) {
    this.#columnar = columnar;
    this.#file = file;
    this.#job = job;
  }

  async stored(): Promise<Stored[]> {
    const { name, flat } = this.#job.options;
    const { definition, columns, records } = await this.#open({
      name,
      flat,
      onNote: this.#job.note,
    });
    if (this.#file.isStream) this.#waiting = records;
    this.#own = definition;
    return [
      { definition, fate: "typed", read: (wanted) => this.#valuesOf(definition, columns, wanted) },
    ];
  }

  async *#valuesOf(
    definition: Definition,
    columns: readonly string[],
    wanted: readonly string[],
  ): AsyncGenerator<object[], void> {
    this.#job.current = this.#file;
    const nodes = nodesOf(definition);
    const fields = columns.filter((column) => {
      const node = nodes.get(column);
      const own = !node || node.kind === "leaf" ? [] : node.fields.map(({ name }) => name);
      return [node?.name ?? DYNAMIC, ...own].some((name) => wanted.includes(name));
    });
    if (fields.length === 0) return;
    const tree = treeOf(definition);
    for await (const batch of (await this.#open({ definition, fields })).records)
      yield tree ? batch.map((record) => flatRecord(tree, record)) : batch;
  }

  async *read({ definition, isInferred }: Target): AsyncGenerator<Frames, void> {
    const own = isInferred ? this.#own! : definition;
    // All else was said when the file was opened for its Definition.
    const onNote = (note: Note): void => {
      if (!isInferred || note.code === "torn-tail") this.#job.note(note);
    };
    const options = { definition: own, onNote };
    const records = this.#waiting ?? (await this.#open(options)).records;
    const evolution = takesAsTheyAre(definition, own)
      ? undefined
      : evolve(own, definition, { lenient: true });
    const frames = encodeStream(evolution ? own : definition, this.#counting(records));
    for await (const bytes of frames) yield { bytes: evolution?.frames(bytes) ?? bytes };
  }

  async *#counting(batches: AsyncIterable<object[]>): AsyncGenerator<object[], void> {
    for await (const batch of batches) {
      this.#job.records += batch.length;
      yield batch;
    }
  }

  async #open(options: OpenOptions): Promise<OpenedColumns> {
    const [file, { fields, codegen }] = [this.#file, this.#job.options];
    const { read, readsOnce } = this.#columnar;
    if (file.isStream && !(await readsOnce?.(file, !!options.definition))) await file.keep();
    const chosen = fields?.map(String).flatMap((list) => list.split(","));
    const opened = await read((await file.ranges()) ?? file, {
      fields: chosen,
      fileName: file.name,
      partitions: partitionsOf(file.name ?? "", this.#job.files),
      ...options,
    });
    const definition = codegen === false ? opened.definition.with({ codegen }) : opened.definition;
    return { ...opened, definition, records: this.#job.unlessStopped(opened.records) };
  }
}

/** Whether one Definition encodes the records of another, with no value or key to move. */
function takesAsTheyAre(target: Definition, own: Definition): boolean {
  const { fields } = own;
  if (treeOf(target) ?? treeOf(own)) return digestOf(target) === digestOf(own);
  const byName = new Map(target.fields.map((field) => [field.name, field]));
  const hasDynamic = fields.some(({ name }) => name === DYNAMIC);
  return (
    (!hasDynamic || fields.length === target.fields.length) &&
    fields.every((field) => {
      const twin = byName.get(field.name);
      return twin?.type === field.type && keyOf(twin) === keyOf(field);
    })
  );
}
